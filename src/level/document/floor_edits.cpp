#include "level/document/floor_edits.h"

#include "level/limits.h"
#include "level/reader.h"
#include "level/text.h"
#include "level/tile_use.h"
#include "level/values.h"

#include <functional>
#include <set>

namespace rush {
namespace {

using TileTest = std::function<bool(TilePos)>;

constexpr TileRect largestFloor{{0, 0}, {largestFloorSide - 1, largestFloorSide - 1}};

std::vector<TilePos> readCorners(const std::string* value) {
  auto corners = value != nullptr ? parseTiles(singleSpaced(*value)) : std::nullopt;
  if (!corners || !std::ranges::all_of(*corners, [](TilePos at) { return largestFloor.contains(at); }))
    return {};
  return std::move(*corners);
}

struct MapCell {
  TilePos at;
  std::size_t offset = 0;
};

std::vector<MapCell> wallsOfMap(const Document& document, const Tag& map) {
  std::vector<MapCell> walls;
  TilePos at;
  for (const Tag::TextRun& run : map.textRuns)
    for (std::size_t offset = run.span.begin; offset < run.span.end; ++offset) {
      const char c = document.text()[offset];
      if (c == '#') walls.push_back({at, offset});
      if ((c == '\n' || c == '\r') && at.x > 0) at = {0, at.y + 1};
      if (!isSpace(c) && startsCharacter(c)) ++at.x;
    }
  return walls;
}

TileUse useOf(const NewTag& tag) {
  const std::string& name = tag.name;
  if (name == "wall" || name == "map") return TileUse::Wall;
  if (name == "intake" || name == "outtake") return TileUse::Door;
  if (name == "deposit") return TileUse::Deposit;
  if (name == "start") return TileUse::Start;
  if (const auto kind = findMachineKind(name)) return isBelt(*kind) ? TileUse::Belt : TileUse::Machine;
  const std::string* model = tag.value("model");
  const std::vector<std::string>& looseProps = builtInModels().looseProps;
  const bool loose =
      model != nullptr && std::ranges::find(looseProps, caseFolded(*model)) != looseProps.end();
  return loose ? TileUse::LooseProp : TileUse::Solid;
}

/// Topmost first.
std::vector<const Tag*> tagsIn(const Document& document, Layer layer) {
  std::vector<const Tag*> tags;
  const auto addSection = [&](std::string_view name) {
    if (const Tag* section = document.root().child(name))
      tags.insert(tags.end(), section->children.rbegin(), section->children.rend());
  };
  addSection(layer == Layer::Start ? "machines" : "solution");
  if (layer == Layer::Start) addSection("floor");
  std::ranges::stable_sort(tags, {}, [](const Tag* tag) {
    const bool door = tag->name == "intake" || tag->name == "outtake";
    return tag->name == "deposit" ? 3 : door ? 2 : tag->name == "start" || tag->name == "prop" ? 0 : 1;
  });
  return tags;
}

/// Sets the attributes that place a row of tiles, whose last one faces `facing` if it is a belt.
void setRun(NewTag& tag, std::span<const TilePos> tiles, std::optional<Facing> facing) {
  const bool single = tiles.size() == 1;
  tag.set("at", std::nullopt).set("path", std::nullopt);
  tag.attributes.insert(tag.attributes.begin(), {single ? "at" : "path", pathText(cornersOf(tiles))});
  if (!facing) return;
  const bool implied = !single && facingToward(tiles[tiles.size() - 2], tiles.back()) == facing;
  tag.set("facing",
          implied ? std::nullopt : std::optional(std::string(facingNames[static_cast<int>(*facing)])));
}

std::vector<NewTag> restOfPath(const NewTag& path, std::span<const TilePos> tiles, const TileTest& goes) {
  std::vector<NewTag> pieces;
  for (auto begin = tiles.begin(); (begin = std::find_if_not(begin, tiles.end(), goes)) != tiles.end();) {
    const auto end = std::find_if(begin, tiles.end(), goes);
    std::optional<Facing> facing;
    if (path.name != "wall" && end != tiles.end())
      facing = facingToward(end[-1], *end);
    else if (path.name != "wall" && path.value("facing") == nullptr)
      facing = facingToward(end[-2], end[-1]);
    setRun(pieces.emplace_back(path), {begin, end}, facing);
    begin = end;
  }
  return pieces;
}

/// As rectangles: each row's stretches, joined to equal ones above.
std::vector<NewTag> restOfDeposit(const NewTag& deposit, std::span<const TilePos> tiles,
                                  const TileTest& goes) {
  std::vector<TileRect> rows;
  for (const TilePos at : tiles) {
    if (goes(at)) continue;
    if (rows.empty() || rows.back().last != step(at, Facing::West)) rows.push_back({at, at});
    rows.back().last = at;
  }
  std::ranges::stable_sort(rows, {}, [](const TileRect& row) { return std::pair(row.first.x, row.last.x); });
  std::vector<NewTag> pieces;
  for (auto row = rows.begin(); row != rows.end();) {
    TileRect area = *row;
    while (++row != rows.end() && row->first.x == area.first.x && row->last == step(area.last, Facing::South))
      area.last = row->last;
    pieces.emplace_back(deposit).set("at", tileText(area.first));
    pieces.back().set("to", area.first == area.last ? std::nullopt : std::optional(tileText(area.last)));
  }
  return pieces;
}

/// Takes a thing off the tiles that pass the test.
void cut(DocumentEdit& edit, const Tag& tag, const TileTest& goes) {
  if (tag.name == "map") {
    for (const MapCell& wall : wallsOfMap(edit.document(), tag))
      if (goes(wall.at)) edit.splice({wall.offset, wall.offset + 1}, ".");
    return;
  }
  const NewTag whole = copyOf(edit.document(), tag);
  const std::vector<TilePos> tiles = tilesOf(whole);
  if (std::ranges::none_of(tiles, goes)) return;
  std::vector<NewTag> pieces;
  if (tag.name == "deposit")
    pieces = restOfDeposit(whole, tiles, goes);
  else if (whole.value("path") != nullptr)
    pieces = restOfPath(whole, tiles, goes);
  edit.remove(tag);
  for (const NewTag& piece : pieces) edit.addAfter(tag, piece);
}

std::string resizedMap(const Document& document, const Tag& map, TileRect bounds) {
  const std::size_t stride = bounds.last.x + 2;
  std::string text;
  for (int y = 0; y <= bounds.last.y; ++y) text += std::string(stride - 1, '.') + '\n';
  for (const MapCell& wall : wallsOfMap(document, map))
    if (bounds.contains(wall.at)) text[wall.at.y * stride + wall.at.x] = '#';
  text.pop_back();
  return text;
}

} // namespace

std::vector<TilePos> tilesOf(const NewTag& tag) {
  if (const std::vector<TilePos> path = readCorners(tag.value("path")); !path.empty()) {
    std::int64_t length = 0;
    for (std::size_t index = 1; index < path.size(); ++index)
      length += tilesApart(path[index - 1], path[index]);
    return length <= limits::coveredTiles ? tilesAlong(path) : path;
  }
  std::vector<TilePos> tiles = readCorners(tag.value("at"));
  const std::vector<TilePos> to = readCorners(tag.value("to"));
  if (tiles.size() != 1) return {};
  TileRect area = TileRect::around(tiles[0], tag.name == "silo" ? 1 : 0);
  if (tag.name == "deposit" && !to.empty()) area = TileRect::between(tiles[0], to[0]);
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

void put(Document& document, Layer layer, const NewTag& tag) {
  DocumentEdit edit(document);
  if (layer == Layer::Solution) {
    edit.addToSection("solution", tag);
    return edit.commit();
  }
  std::vector<TilePos> tiles = tilesOf(tag);
  std::sort(tiles.begin(), tiles.end());
  const TileTest taken = [&](TilePos at) { return std::binary_search(tiles.begin(), tiles.end(), at); };
  const std::uint8_t rivals = rivalsOf(useOf(tag));
  for (const Tag* other : tagsIn(document, layer)) {
    if (tag.name == "start" && other->name == "start")
      edit.remove(*other);
    else if ((rivals & bitOf(useOf(copyOf(document, *other)))) != 0)
      cut(edit, *other, taken);
  }
  edit.addToSection(levelGrammar().child("floor")->child(tag.name) != nullptr ? "floor" : "machines", tag);
  edit.commit();
}

void erase(Document& document, Layer layer, TileRect area) {
  DocumentEdit edit(document);
  // Walls may lie on each other, and go together.
  std::map<TilePos, bool> erasedWall;
  for (const Tag* tag : tagsIn(document, layer)) {
    const bool wall = tag->name == "wall" || tag->name == "map";
    std::set<TilePos> mine;
    for (const TilePos at : tilesOf(document, *tag)) {
      if (!area.contains(at)) continue;
      const auto [erased, topmost] = erasedWall.emplace(at, wall);
      if (topmost || (wall && erased->second)) mine.insert(at);
    }
    if (!mine.empty()) cut(edit, *tag, [&](TilePos at) { return mine.contains(at); });
  }
  edit.commit();
}

void moveBy(Document& document, const Tag& tag, int east, int south) {
  DocumentEdit edit(document);
  const NewTag old = copyOf(document, tag);
  for (const char* attribute : {"at", "to", "path"}) {
    std::vector<TilePos> corners = readCorners(old.value(attribute));
    for (TilePos& at : corners) at = {at.x + east, at.y + south};
    if (!corners.empty()) edit.set(tag, attribute, pathText(corners));
  }
  edit.commit();
}

void resizeFloor(Document& document, int width, int height) {
  const Tag* floor = document.root().child("floor");
  if (floor == nullptr) return;
  const TileRect bounds{{0, 0}, {width - 1, height - 1}};
  const TileTest outside = [&](TilePos at) { return !bounds.contains(at); };
  DocumentEdit edit(document);
  edit.set(*floor, "width", std::to_string(width));
  edit.set(*floor, "height", std::to_string(height));
  for (const Layer layer : {Layer::Start, Layer::Solution})
    for (const Tag* tag : tagsIn(document, layer)) {
      if (tag->name == "map")
        edit.setText(*tag, resizedMap(document, *tag, bounds));
      else
        cut(edit, *tag, outside);
    }
  for (const Tag* tag : document.root().children)
    if (tag->name == "hint" && std::ranges::any_of(tilesOf(document, *tag), outside))
      edit.set(*tag, "at", std::nullopt);
  edit.commit();
}

NewTag tagFor(std::span<const Placement> machines, const Catalog& catalog) {
  const Placement& machine = machines.back();
  NewTag tag{std::string(machineId(machine.kind))};
  std::vector<TilePos> tiles;
  for (const Placement& each : machines) tiles.push_back(each.at);
  const bool tunnel = machine.kind == MachineKind::Tunnel;
  setRun(tag, tiles, hasFacing(machine.kind) && !tunnel ? std::optional(machine.facing) : std::nullopt);
  if (tunnel) tag.set("to", tileText(machine.exit()));
  const char* setting = hasFilter(machine.kind) ? "filter" : assembles(machine.kind) ? "makes" : "item";
  if (machine.item != noItem &&
      levelGrammar().child("solution")->child(tag.name)->attribute(setting) != nullptr)
    tag.set(setting, catalog.item(machine.item).id);
  return tag;
}

void setSolution(Document& document, std::span<const SolutionStep> steps, const Catalog& catalog) {
  using Kind = SolutionStep::Kind;
  DocumentEdit edit(document);
  for (const Tag* old : tagsIn(document, Layer::Solution)) edit.remove(*old);
  for (const SolutionStep& step : steps) {
    if (step.kind == Kind::Place)
      edit.addToSection("solution", tagFor(step.machines, catalog));
    else if (step.kind == Kind::Wait)
      edit.addToSection("solution", {"wait", {{"order", std::to_string(step.order + 1)}}});
    else
      edit.addToSection("solution",
                        {step.kind == Kind::Lift ? "lift" : "sweep", {{"at", tileText(step.at)}}});
  }
  edit.commit();
}

} // namespace rush
