#include "game/walking/footing.h"

#include "physics/body.h"

namespace rush {

TileTest solidTiles(const Factory& factory) {
  return [&factory](TilePos at) {
    if (isSolid(factory.groundAt(at))) return true;
    const std::optional<Placement> machine = factory.machineAt(at);
    return machine && !isBelt(machine->kind);
  };
}

Point beltMoveAt(const Factory& factory, TilePos at) {
  const std::optional<Placement> machine = factory.machineAt(at);
  return machine && isBelt(machine->kind) ? toward(machine->facing, factory.beltSpeedAt(at)) : Point{};
}

bool canReach(const Factory& factory, Point from, TilePos target) {
  return tilesApart(tileOf(from), target) <= factory.catalog().rates().reach &&
         inSight(
             from, target,
             [&](TilePos at) { return blocksSight(factory.groundAt(at)) || !factory.isIndoors(at); },
             factory.rules() == Rules::First ? Ray::Bullet : Ray::Exact);
}

bool blocks(const Placement& machine, TilePos tile) {
  bool covered = false;
  machine.forEachTile([&](TilePos own) { covered = covered || own == tile; });
  return covered && !isBelt(machine.kind);
}

std::vector<TilePos> placesToStand(const Factory& factory, TilePos target,
                                   const std::optional<Placement>& toBuild) {
  const TileTest solid = solidTiles(factory);
  std::vector<TilePos> places;
  TileRect::around(target, factory.catalog().rates().reach)
      .clippedTo(factory.bounds())
      .forEach([&](TilePos at) {
        if (!solid(at) && !(toBuild && blocks(*toBuild, at)) && canReach(factory, middleOf(at), target))
          places.push_back(at);
      });
  return places;
}

std::optional<TilePos> nearestFreeTile(const Factory& factory, TilePos near) {
  const TileTest solid = solidTiles(factory);
  near = {std::clamp(near.x, 0, factory.width() - 1), std::clamp(near.y, 0, factory.height() - 1)};
  for (int distance = 0; distance < factory.width() + factory.height(); ++distance)
    for (int aside = 0; aside <= distance; ++aside)
      for (const Facing facing : allFacings) {
        const TilePos at = step(step(near, facing, distance - aside), rightOf(facing), aside);
        if (!solid(at)) return at;
      }
  return std::nullopt;
}

std::optional<TilePos> nearestOnFoot(const Factory& factory, TilePos from, const TileTest& wanted) {
  constexpr std::size_t mostTiles = 100;
  const TileTest solid = solidTiles(factory);
  std::vector<TilePos> seen{from};
  for (std::size_t next = 0; next < std::min(seen.size(), mostTiles); ++next) {
    if (wanted(seen[next])) return seen[next];
    for (const Facing facing : {Facing::East, Facing::West, Facing::South, Facing::North})
      if (const TilePos at = step(seen[next], facing);
          !solid(at) && std::ranges::find(seen, at) == seen.end())
        seen.push_back(at);
  }
  return std::nullopt;
}

std::vector<TilePos> tilesOf(const Placement& machine) {
  std::vector<TilePos> tiles;
  machine.forEachTile([&](TilePos tile) {
    if (tiles.empty() || tiles.back() != tile) tiles.push_back(tile);
  });
  return tiles;
}

} // namespace rush
