#include "level/read/site.h"

#include "level/xml/values.h"

#include <fmt/format.h>

#include <bit>

namespace rush {

Site::Site(int width, int height)
    : bounds_{{0, 0}, {width - 1, height - 1}}, uses_(static_cast<std::size_t>(width) * height) {}

std::optional<std::vector<TilePos>> Site::corners(const Element& element, Element::Name attribute) const {
  auto tiles = element.tiles(attribute);
  if (!tiles) return std::nullopt;
  const auto outside = std::ranges::find_if_not(*tiles, [&](TilePos at) { return bounds_.contains(at); });
  if (outside == tiles->end()) return tiles;
  element.reportValue(
      attribute,
      fmt::format("{} off the floor; x runs from 0 to {}, and y from 0 to {}",
                  tiles->size() == 1 ? "is" : fmt::format("has the corner {}", tileText(*outside)),
                  bounds_.last.x, bounds_.last.y),
      {*outside});
  return std::nullopt;
}

std::optional<TilePos> Site::tile(const Element& element, Element::Name attribute) const {
  const auto tiles = corners(element, attribute);
  return tiles ? std::optional(tiles->front()) : std::nullopt;
}

std::optional<std::vector<TilePos>> Site::atOrPath(const Element& element) {
  if (element.has("at") == element.has("path")) {
    element.report(fmt::format(R"(<{}> has {}; give either at="3,4" or path="0,3 5,3")", element.name(),
                               element.has("at") ? "both at and path" : "neither at nor path"));
    return std::nullopt;
  }
  const auto path = corners(element, element.has("at") ? "at" : "path");
  if (!path) return std::nullopt;
  std::int64_t length = 1;
  for (std::size_t index = 1; index < path->size(); ++index) {
    const TilePos from = (*path)[index - 1];
    const TilePos to = (*path)[index];
    length += tilesApart(from, to);
    if (from.x == to.x || from.y == to.y) continue;
    element.reportValue("path",
                        fmt::format("is diagonal from {} to {}; put a corner between them, such as {}",
                                    tileText(from), tileText(to), tileText({to.x, from.y})),
                        {from, to});
    return std::nullopt;
  }
  spend(element, length);
  return tilesAlong(*path);
}

std::vector<TilePos> Site::cover(const Element& element, TileRect area) {
  spend(element, std::int64_t{area.last.x - area.first.x + 1} * (area.last.y - area.first.y + 1));
  std::vector<TilePos> tiles;
  area.forEach([&](TilePos at) { tiles.push_back(at); });
  return tiles;
}

void Site::spend(const Element& element, std::int64_t tiles) {
  tilesLeft_ -= tiles;
  if (tilesLeft_ < 0)
    element.file().abandon(
        element.offset(),
        fmt::format("paths and areas cover too many tiles; the limit is {} in all", limits::coveredTiles));
}

bool Site::claim(const Element& element, std::span<const TilePos> tiles, Use use) {
  std::vector<std::uint32_t>& owners = owners_[static_cast<std::size_t>(use)];
  owners.resize(uses_.size());
  const std::uint8_t rivals = rivalsOf(use);
  const auto offset = static_cast<std::uint32_t>(element.offset());
  std::vector<TilePos> clashes;
  for (const TilePos at : tiles) {
    const std::size_t index = indexOf(at);
    if ((uses_[index] & rivals) != 0) {
      clashes.push_back(at);
    } else if (!has(at, use)) {
      uses_[index] |= bitOf(use);
      owners[index] = offset;
    }
  }
  if (clashes.empty()) return true;
  reportClash(element, std::move(clashes), use);
  for (const TilePos at : tiles)
    if (owners[indexOf(at)] == offset) uses_[indexOf(at)] &= ~bitOf(use);
  return false;
}

void Site::reportClash(const Element& element, std::vector<TilePos> tiles, Use use) const {
  const std::size_t index = indexOf(tiles.front());
  const auto rival = static_cast<Use>(std::countr_zero(static_cast<unsigned>(uses_[index] & rivalsOf(use))));
  const std::size_t owner = owners_[static_cast<std::size_t>(rival)][index];
  const std::string at = tileText(tiles.front());
  std::string message;
  if (owner == element.offset()) {
    message =
        fmt::format("this path is on tile {} twice; end a loop one tile before its start, and use a tunnel "
                    "to cross",
                    at);
  } else {
    const std::string_view name = element.file().nameAt(owner);
    message = fmt::format(
        "the {} on tile {} overlaps the {} of line {}; {}", element.name() == "map" ? "wall" : element.name(),
        at, name == "map" ? "wall or the land outside in the map" : name, element.file().placeOf(owner).line,
        rival == Use::Door && use == Use::Machine ? "only a belt can be built on a door"
                                                  : "move one of them to a free tile");
  }
  constexpr std::size_t mostMarked = 256;
  tiles.resize(std::min(tiles.size(), mostMarked));
  tiles.shrink_to_fit();
  element.report(std::move(message), std::move(tiles));
}

std::optional<TilePos> Site::defaultStart() const {
  for (const std::uint8_t avoided : {rivalsOf(Use::Machine), rivalsOf(Use::Start)}) {
    std::optional<TilePos> best;
    int nearest = 0;
    bounds_.forEach([&](TilePos at) {
      const int east = 2 * at.x - bounds_.last.x;
      const int south = 2 * at.y - bounds_.last.y;
      const int distance = east * east + south * south;
      if ((best && distance >= nearest) || (uses_[indexOf(at)] & avoided) != 0) return;
      best = at;
      nearest = distance;
    });
    if (best) return best;
  }
  return std::nullopt;
}

} // namespace rush
