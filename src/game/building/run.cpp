#include "game/building/run.h"

#include "sim/sparse_grid.h"

namespace rush {
namespace {

std::vector<TilePos> tilesThrough(std::span<const TilePos> corners) {
  std::vector<TilePos> tiles;
  SparseGrid<bool> used;
  const auto walkTo = [&](TilePos end) {
    while (tiles.back() != end) {
      const TilePos next = step(tiles.back(), facingToward(tiles.back(), end));
      if (!used[next]) tiles.push_back(next);
      used[next] = true;
      for (; tiles.back() != next; tiles.pop_back()) used[tiles.back()] = false;
    }
  };
  tiles.push_back(corners.front());
  used[corners.front()] = true;
  for (const TilePos corner : corners) {
    const TilePos from = tiles.back();
    const bool acrossFirst = std::abs(corner.x - from.x) >= std::abs(corner.y - from.y);
    walkTo(acrossFirst ? TilePos{corner.x, from.y} : TilePos{from.x, corner.y});
    walkTo(corner);
  }
  return tiles;
}

Placement tunnelToward(Placement tunnel, TilePos from, TilePos to) {
  const bool across = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
  tunnel.at = from;
  tunnel.span = static_cast<std::uint8_t>(std::min(tilesApart(from, to), 255));
  if (from != to) tunnel.facing = facingToward(from, across ? TilePos{to.x, from.y} : TilePos{from.x, to.y});
  return tunnel;
}

} // namespace

std::vector<Placement> runThrough(const Placement& machine, std::span<const TilePos> corners) {
  if (corners.empty()) return {};
  if (machine.kind == MachineKind::Tunnel) return {tunnelToward(machine, corners.front(), corners.back())};

  std::vector<Placement> run;
  for (const TilePos tile : tilesThrough(corners)) {
    Placement next = machine;
    next.at = tile;
    if (!run.empty() && machine.kind == MachineKind::Silo && tilesApart(run.back().at, tile) < 3) continue;
    if (!run.empty() && isBelt(machine.kind))
      next.facing = run.back().facing = facingToward(run.back().at, tile);
    run.push_back(next);
  }
  return run;
}

} // namespace rush
