#include "level/check/reach.h"

#include <set>

namespace rush {
namespace {

/// Spreads from a tile to its four neighbours, for as long as `enter(from, to)` takes them.
template <class Enter>
void flood(TilePos from, TileRect area, Enter enter) {
  std::vector<TilePos> open{from};
  while (!open.empty()) {
    const TilePos at = open.back();
    open.pop_back();
    for (const Facing facing : allFacings)
      if (const TilePos next = step(at, facing); area.contains(next) && enter(at, next)) open.push_back(next);
  }
}

/// The character walks over belts, lifts what is not fixed, and relieves a worker with a robot for the job.
std::vector<const Placement*> lastingObstacles(const Level& level) {
  std::set<MachineKind> movable;
  for (const Rack& rack : level.racks) movable.insert(rack.machine);
  for (const Placement& machine : level.machines)
    if (!machine.fixed) movable.insert(machine.kind);
  std::vector<const Placement*> obstacles;
  for (const Placement& machine : level.machines)
    if (machine.kind == MachineKind::Worker ? !movable.contains(machine.job)
                                            : machine.fixed && !isBelt(machine.kind))
      obstacles.push_back(&machine);
  return obstacles;
}

enum class Footing : std::uint8_t { Open, Walked, Blocked, Wall };

std::vector<Footing> walkFloor(const Level& level, std::span<const TilePos> opened) {
  const FloorPlan& floor = level.floor;
  const TileRect bounds{{0, 0}, {floor.width - 1, floor.height - 1}};
  std::vector<Footing> tiles(static_cast<std::size_t>(floor.width) * floor.height);
  const auto tile = [&](TilePos at) -> Footing& { return tiles[at.y * floor.width + at.x]; };
  for (const SolidTile& solid : floor.solids)
    if (isSolid(solid.ground) && !std::binary_search(opened.begin(), opened.end(), solid.at))
      tile(solid.at) =
          blocksSight(solid.ground) || isOutside(solid.ground) ? Footing::Wall : Footing::Blocked;
  for (const Placement* machine : lastingObstacles(level))
    machine->forEachTile([&](TilePos at) { tile(at) = Footing::Blocked; });
  // Only the least crew is sure to be there.
  for (std::size_t player = 0; player < std::min(level.leastCrew, level.moreStarts.size() + 1); ++player) {
    const TilePos start = player == 0 ? level.start : level.moreStarts[player - 1];
    tile(start) = Footing::Walked;
    flood(start, bounds, [&](TilePos /*from*/, TilePos to) {
      if (tile(to) != Footing::Open) return false;
      tile(to) = Footing::Walked;
      return true;
    });
  }
  return tiles;
}

} // namespace

std::vector<bool> tilesInReach(const Level& level, std::span<const TilePos> opened) {
  std::vector<bool> walked;
  for (const Footing tile : walkFloor(level, opened)) walked.push_back(tile == Footing::Walked);
  return walked;
}

std::vector<bool> racksInReach(const Level& level, std::span<const TilePos> opened) {
  const std::vector<Footing> tiles = walkFloor(level, opened);
  const TileRect bounds{{0, 0}, {level.floor.width - 1, level.floor.height - 1}};
  const auto tile = [&](TilePos at) { return tiles[at.y * level.floor.width + at.x]; };
  std::vector<bool> inReach;
  for (const Rack& rack : level.racks) {
    const auto steps = [&](TilePos at) { return std::abs(at.x - rack.at.x) + std::abs(at.y - rack.at.y); };
    bool reached = false;
    std::set<TilePos> seen;
    // A line of sight never turns back.
    flood(rack.at, TileRect::around(rack.at, level.catalog->rates().reach).clippedTo(bounds),
          [&](TilePos from, TilePos to) {
            if (steps(to) < steps(from)) return false;
            reached = reached || tile(to) == Footing::Walked;
            return !reached && tile(to) != Footing::Wall && seen.insert(to).second;
          });
    inReach.push_back(reached);
  }
  return inReach;
}

} // namespace rush
