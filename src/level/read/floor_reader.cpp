#include "base/text.h"
#include "level/map_signs.h"
#include "level/read/level_parts.h"

#include <fmt/format.h>

namespace rush {
namespace {

using Use = Site::Use;

void readIntake(const Element& element, const LevelParts& parts) {
  const auto at = parts.site.tile(element, "at");
  const auto items = parts.names.items(element, "item");
  const Tick every = element.time("every").value_or(IntakePlan().every);
  const auto count = element.number("count", 1, limits::count);
  const bool open = startsOpen(element, true);
  if (!at || !parts.site.claim(element, *at, Use::Door) || !items) return;
  parts.level.floor.intakes.push_back({*at, *items, every, count});
  if (!open) parts.level.floor.closed.push_back(*at);
}

void readOuttake(const Element& element, const LevelParts& parts) {
  const auto at = parts.site.tile(element, "at");
  const auto accepts = parts.names.items(element, "accepts");
  const bool open = startsOpen(element, true);
  if (!at || !parts.site.claim(element, *at, Use::Door)) return;
  parts.level.floor.outtakes.push_back({*at, accepts.value_or(std::vector<ItemId>())});
  if (!open) parts.level.floor.closed.push_back(*at);
}

int readStack(const Element& rack, std::optional<MachineKind> machine, int count) {
  const auto stack = rack.number("stack", 1, limits::count);
  if (machine && isBelt(*machine)) {
    if (stack && *stack < count)
      rack.reportValue("stack", "does not suit belts, which all come on one reel; leave it out");
    return count;
  }
  if (stack > 1 && machine && (isLineRobot(*machine) || machine == MachineKind::Combiner))
    rack.reportValue("stack", "does not suit robots, which are carried one at a time; leave it out");
  return static_cast<int>(stack.value_or(1));
}

void readRack(const Element& element, const LevelParts& parts) {
  const auto at = parts.site.tile(element, "at");
  const auto machine = element.machine("machine");
  const int count =
      startsEmpty(element) ? 0 : static_cast<int>(element.number("count", 1, limits::count).value_or(1));
  const int stack = readStack(element, machine, count);
  const auto item = parts.names.item(element, "item");
  if (item && machine && machine != MachineKind::Node)
    element.reportValue("item", "is only for a rack of nodes; leave it out");
  if (!at || !parts.site.claim(element, *at, Use::Solid) || !machine) return;
  parts.level.racks.push_back({*at, *machine, count, stack, item.value_or(noItem)});
  parts.level.places.racks.push_back(element.place());
  parts.level.floor.solids.push_back({*at, Ground::Rack});
}

void addWalls(const Element& element, std::span<const TilePos> tiles, const LevelParts& parts) {
  std::vector<TilePos> fresh;
  for (const TilePos at : tiles)
    if (!parts.site.has(at, Use::Wall)) fresh.push_back(at);
  // A path may cross itself.
  if (!std::is_sorted(fresh.begin(), fresh.end())) std::sort(fresh.begin(), fresh.end());
  fresh.erase(std::unique(fresh.begin(), fresh.end()), fresh.end());
  if (!parts.site.claim(element, fresh, Use::Wall)) return;
  for (const TilePos at : fresh) parts.level.floor.solids.push_back({at, Ground::Wall});
}

void readMap(const Element& map, const LevelParts& parts) {
  const FloorPlan& floor = parts.level.floor;
  const bool sizeKnown = floor.width != 0;
  std::vector<SolidTile> solids;
  TilePos at;
  std::size_t rowOffset = 0;
  const auto endRow = [&] {
    if (at.x == 0) return;
    if (sizeKnown && at.x != floor.width)
      map.file().report(
          rowOffset,
          fmt::format("this row of the map has {} tiles; give it {}, the floor's width", at.x, floor.width));
    at = {0, at.y + 1};
  };
  map.forEachText([&](const std::string& text, std::size_t offset) {
    for (std::size_t index = 0; index < text.size(); ++index) {
      const char c = text[index];
      if (c == '\n' || c == '\r') endRow();
      if (isSpace(c) || !startsCharacter(c)) continue;
      if (at.x == 0) rowOffset = offset + index;
      const std::optional<Ground> ground = groundOfSign(c);
      if (ground && isSolid(*ground) && parts.site.bounds().contains(at)) solids.push_back({at, *ground});
      if (!ground) {
        std::size_t end = index + 1;
        while (!startsCharacter(text[end])) ++end;
        map.file().report(offset + index,
                          fmt::format("the map holds {}; write # for a wall and . for floor, or outside the "
                                      "hall - for yard, ~ for canal and = for road",
                                      inQuotes(std::string_view(text).substr(index, end - index))),
                          {at});
      }
      ++at.x;
    }
  });
  endRow();
  if (sizeKnown && at.y != floor.height)
    map.report(fmt::format("the map has {} rows; give it {}, the floor's height", at.y, floor.height));
  for (const SolidTile& solid : solids)
    if (parts.site.claim(map, solid.at, Use::Wall)) parts.level.floor.solids.push_back(solid);
}

void readDeposit(const Element& element, const LevelParts& parts) {
  const auto at = parts.site.tile(element, "at");
  const auto to = element.has("to") ? parts.site.tile(element, "to") : at;
  const auto item = parts.names.item(element, "item");
  if (!at || !to) return;
  const TileRect area = TileRect::between(*at, *to);
  if (parts.site.claim(element, parts.site.cover(element, area), Use::Deposit) && item)
    parts.level.floor.deposits.push_back({area, *item});
}

void readWorker(const Element& element, const LevelParts& parts) {
  const auto at = parts.site.tile(element, "at");
  const auto facing = element.choice<Facing>("facing");
  const auto job = element.machine("job");
  const auto name = element.text("name", limits::idCharacters);
  if (!at || !parts.site.claim(element, *at, Use::Machine) || !facing || !job) return;
  parts.level.machines.push_back({.kind = MachineKind::Worker, .at = *at, .facing = *facing, .job = *job});
  if (name) parts.level.cast.workerNames[*at] = *name;
}

void readProp(const Element& element, const LevelParts& parts) {
  const auto at = parts.site.tile(element, "at");
  const std::string model = parts.models.find(element, parts.names.propNames()).value_or("crates");
  const Facing facing = element.choice<Facing>("facing").value_or(Prop().facing);
  const bool loose = parts.names.isLoose(model);
  if (!at || !parts.site.claim(element, *at, loose ? Use::LooseProp : Use::Solid)) return;
  parts.level.props.push_back({*at, model, facing, loose});
  if (!loose) parts.level.floor.solids.push_back({*at, Ground::Prop});
}

} // namespace

void readFloor(const Element& floor, const LevelParts& parts) {
  parts.level.theme = floor.choice<Theme>("theme").value_or(Theme::Sawmill);
  parts.level.floor.power = floor.flag("power");
  // Walls go first, so that a clash is reported at the thing in the wall.
  if (const auto map = floor.child("map")) readMap(*map, parts);
  floor.forEachChild("wall", [&](const Element& wall) {
    if (const auto tiles = parts.site.atOrPath(wall)) addWalls(wall, *tiles, parts);
  });
  floor.forEachChild([&](const Element& element) {
    const std::string_view name = element.name();
    if (name == "intake") readIntake(element, parts);
    if (name == "outtake") readOuttake(element, parts);
    if (name == "rack") readRack(element, parts);
    if (name == "deposit") readDeposit(element, parts);
    if (name == "worker") readWorker(element, parts);
    if (name == "bench" || name == "counter") readBenchOrCounter(element, parts);
    if (name == "prop") readProp(element, parts);
    if (name == "gate") readGate(element, parts);
  });
  readForklifts(floor, parts);
  readCast(floor, parts);
}

} // namespace rush
