#include "level/document/tag_tiles.h"

#include "base/text.h"
#include "level/document/map_edits.h"
#include "level/limits.h"
#include "level/map_signs.h"
#include "level/xml/values.h"

namespace rush {
namespace {

constexpr TileRect largestFloor{{0, 0}, {largestFloorSide - 1, largestFloorSide - 1}};

std::vector<TilePos> readCorners(const std::string* value) {
  auto corners = value != nullptr ? parseTiles(singleSpaced(*value)) : std::nullopt;
  if (!corners || !std::ranges::all_of(*corners, [](TilePos at) { return largestFloor.contains(at); }))
    return {};
  return std::move(*corners);
}

} // namespace

std::vector<MapCell> wallsOfMap(const Document& document, const Tag& map) {
  std::vector<MapCell> walls;
  const MapRows rows = rowsOfMap(document, map);
  for (int y = 0; y < std::ssize(rows); ++y)
    for (int x = 0; x < std::ssize(rows[y]); ++x)
      if (isSolid(groundOfSign(document.text()[rows[y][x]]).value_or(Ground::Floor)))
        walls.push_back({{x, y}, rows[y][x]});
  return walls;
}

bool isLand(const NewTag& tag) {
  const auto* sign = std::ranges::find(mapSigns, tag.name, &MapSign::name);
  return sign != mapSigns.end() && isOutside(sign->ground);
}

std::vector<const Tag*> tagsIn(const Document& document, Layer layer) {
  std::vector<const Tag*> tags;
  const auto addSection = [&](std::string_view name) {
    if (const Tag* section = document.root().child(name))
      tags.insert(tags.end(), section->children.rbegin(), section->children.rend());
  };
  addSection(layer == Layer::Start ? "machines" : "solution");
  if (layer == Layer::Start) addSection("floor");
  std::ranges::stable_sort(tags, {}, [](const Tag* tag) {
    const bool door = tag->name == "intake" || tag->name == "outtake" || tag->name == "gate";
    return tag->name == "deposit"                                                 ? 3
           : door                                                                 ? 2
           : tag->name == "start" || tag->name == "prop" || tag->name == "person" ? 0
                                                                                  : 1;
  });
  return tags;
}

std::vector<TilePos> tilesOf(const NewTag& tag) {
  if (const std::vector<TilePos> path = readCorners(tag.value("path")); !path.empty()) {
    std::int64_t length = 0;
    for (std::size_t index = 1; index < path.size(); ++index)
      length += tilesApart(path[index - 1], path[index]);
    return length <= limits::coveredTiles ? tilesAlong(path) : path;
  }
  std::vector<TilePos> tiles = readCorners(tag.value("at"));
  const std::vector<TilePos> to = readCorners(tag.value("to"));
  if (tag.name == "carry" || tag.name == "pass") {
    for (const std::vector<TilePos>& more : {readCorners(tag.value("via")), to})
      tiles.insert(tiles.end(), more.begin(), more.end());
    return tiles;
  }
  if (tiles.size() != 1) return {};
  TileRect area = TileRect::around(tiles[0], tag.name == "silo" ? 1 : 0);
  if ((tag.name == "deposit" || isLand(tag)) && !to.empty()) area = TileRect::between(tiles[0], to[0]);
  tiles.clear();
  area.forEach([&](TilePos at) { tiles.push_back(at); });
  if (tag.name == "tunnel" && !to.empty()) tiles.push_back(to[0]);
  return tiles;
}

std::vector<TilePos> tilesOf(const Document& document, const Tag& tag) {
  if (tag.name != "map") return tilesOf(copyOf(document, tag));
  std::vector<TilePos> tiles;
  for (const MapCell& wall : wallsOfMap(document, tag)) tiles.push_back(wall.at);
  return tiles;
}

std::vector<const Tag*> tagsAt(const Document& document, Layer layer, TilePos at) {
  std::vector<const Tag*> tags = tagsIn(document, layer);
  std::erase_if(tags, [&](const Tag* tag) { return std::ranges::count(tilesOf(document, *tag), at) == 0; });
  return tags;
}

std::vector<const Tag*> tagsWithin(const Document& document, Layer layer, TileRect area) {
  std::vector<const Tag*> tags = tagsIn(document, layer);
  std::erase_if(tags, [&](const Tag* tag) {
    const std::vector<TilePos> tiles = tilesOf(document, *tag);
    return tag->name == "map" || tiles.empty() ||
           !std::ranges::all_of(tiles, [&](TilePos at) { return area.contains(at); });
  });
  std::ranges::sort(tags, {}, &Tag::index);
  return tags;
}

NewTag moved(NewTag tag, TilePos offset) {
  for (const char* attribute : {"at", "to", "door", "enters", "path", "via"}) {
    std::vector<TilePos> corners = readCorners(tag.value(attribute));
    for (TilePos& at : corners) at = {at.x + offset.x, at.y + offset.y};
    if (!corners.empty()) tag.set(attribute, pathText(corners));
  }
  return tag;
}

} // namespace rush
