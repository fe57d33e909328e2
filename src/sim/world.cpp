#include "sim/world.h"

#include "sim/factory.h"
#include "sim/tile_use.h"

namespace rush::sim {
namespace {

Obstacle obstacleOnTile(const World& world, const Placement& machine, TilePos at) {
  if (!world.grid.isIndoors(at)) return Obstacle::OffFloor;
  const Tile& tile = world.grid[at];
  if (tile.ground == Ground::Lane) return Obstacle::Lane;
  if (!canStandOn(machine.kind, tile.ground)) return isSolid(tile.ground) ? Obstacle::Solid : Obstacle::Door;
  if (tile.hasBelt() && isBelt(machine.kind)) return tile.fixed ? Obstacle::Fixed : Obstacle::None;
  if (tile.has(MachineKind::Worker))
    return world.machines.at(at)->placement().job == machine.kind ? Obstacle::None : Obstacle::Worker;
  if (tile.occupied) return Obstacle::Occupied;
  return machine.kind == MachineKind::Miner && tile.deposit == noItem ? Obstacle::NoDeposit : Obstacle::None;
}

int chunksFor(int tiles) { return (tiles + Factory::chunkSide - 1) / Factory::chunkSide; }

} // namespace

Station* World::beltAt(TilePos at) const { return grid[at].hasBelt() ? stationAt(at) : nullptr; }

Station* World::stationAt(TilePos at) const {
  if (grid[at].ground == Ground::Outtake) return grid[at].closed ? nullptr : machines.doorAt(at);
  if (grid[at].hasBelt()) return &links.at(at);
  return machines.at(at);
}

std::optional<Placement> World::machineAt(TilePos at) const {
  const Tile& tile = grid[at];
  if (!tile.occupied) return std::nullopt;
  if (tile.hasMachine()) return machines.at(at)->placement();
  return Placement{.kind = tile.kind,
                   .at = tile.tunnelExit ? step(at, opposite(tile.facing), tile.span) : at,
                   .facing = tile.facing,
                   .span = tile.span,
                   .item = tile.filter,
                   .fixed = tile.fixed,
                   .tuning = {tile.way}};
}

Obstacle World::obstacleTo(const Placement& machine) const {
  if (machine.kind == MachineKind::Tunnel &&
      (machine.span == 0 || machine.span > catalog->rates().tunnelGap + 1))
    return Obstacle::BadTunnel;
  Obstacle found = Obstacle::None;
  machine.forEachTile([&](TilePos at) {
    if (found == Obstacle::None) found = obstacleOnTile(*this, machine, at);
  });
  return found;
}

bool World::setBroken(TilePos at, bool broken) {
  Machine* robot = machines.at(at);
  if (robot == nullptr || !canBreak(robot->kind())) return false;
  const bool changed =
      broken ? context.broken.insert(robot->at()).second : context.broken.erase(robot->at()) > 0;
  robot->heedTroubles(context);
  return changed;
}

void World::setPowerCut(bool cut) {
  context.powerCut = cut;
  machines.forEach([&](Machine& machine) { machine.heedTroubles(context); });
}

void World::setGrid(TileGrid tiles) {
  grid = std::move(tiles);
  grid.rules = context.rules;
  chunksAcross_ = chunksFor(grid.width());
  chunkRevisions_.assign(std::size_t(chunksAcross_) * chunksFor(grid.height()), revision);
}

void World::markChanged(TilePos at) {
  if (grid.contains(at))
    chunkRevisions_[at.y / Factory::chunkSide * chunksAcross_ + at.x / Factory::chunkSide] = revision;
}

std::uint32_t World::chunkRevision(int chunkX, int chunkY) const {
  const bool onFloor = grid.contains({chunkX * Factory::chunkSide, chunkY * Factory::chunkSide});
  return onFloor ? chunkRevisions_[chunkY * chunksAcross_ + chunkX] : 0;
}

} // namespace rush::sim
