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

} // namespace

std::vector<bool> racksInReach(const Level& level) {
  enum class Tile : std::uint8_t { Open, Walked, Blocked, Wall };
  const FloorPlan& floor = level.floor;
  const TileRect bounds{{0, 0}, {floor.width - 1, floor.height - 1}};
  std::vector<Tile> tiles(static_cast<std::size_t>(floor.width) * floor.height);
  const auto tile = [&](TilePos at) -> Tile& { return tiles[at.y * floor.width + at.x]; };
  for (const SolidTile& solid : floor.solids)
    tile(solid.at) = solid.ground == Ground::Wall || isOutside(solid.ground) ? Tile::Wall : Tile::Blocked;
  for (const Placement* machine : lastingObstacles(level))
    machine->forEachTile([&](TilePos at) { tile(at) = Tile::Blocked; });
  // Only the least crew is sure to be there.
  for (std::size_t player = 0; player < std::min(level.leastCrew, level.moreStarts.size() + 1); ++player) {
    const TilePos start = player == 0 ? level.start : level.moreStarts[player - 1];
    tile(start) = Tile::Walked;
    flood(start, bounds, [&](TilePos /*from*/, TilePos to) {
      if (tile(to) != Tile::Open) return false;
      tile(to) = Tile::Walked;
      return true;
    });
  }

  std::vector<bool> inReach;
  for (const Rack& rack : level.racks) {
    const auto steps = [&](TilePos at) { return std::abs(at.x - rack.at.x) + std::abs(at.y - rack.at.y); };
    bool reached = false;
    std::set<TilePos> seen;
    // A line of sight never turns back.
    flood(rack.at, TileRect::around(rack.at, level.catalog->rates().reach).clippedTo(bounds),
          [&](TilePos from, TilePos to) {
            if (steps(to) < steps(from)) return false;
            reached = reached || tile(to) == Tile::Walked;
            return !reached && tile(to) != Tile::Wall && seen.insert(to).second;
          });
    inReach.push_back(reached);
  }
  return inReach;
}

} // namespace rush
