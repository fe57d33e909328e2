#include "sim/belts/topology.h"

#include <bit>

namespace rush::sim {
namespace {

bool isFacedByBelt(const TileGrid& grid, TilePos at) {
  return std::ranges::any_of(allFacings, [&](Facing side) {
    const Tile& beside = grid[step(at, side)];
    return (beside.hasBelt() || beside.tunnelExit) && beside.facing == opposite(side);
  });
}

} // namespace

bool givesToward(const TileGrid& grid, TilePos from, Facing side) {
  const Tile& tile = grid[from];
  if (!tile.carries() || tile.hasTunnelEntrance() || side == opposite(tile.facing)) return false;
  const TilePos to = step(from, side);
  const Tile& next = grid[to];
  if (next.stopsItems()) return false;
  const bool beltTakes = next.hasBelt() && next.facing != opposite(side);
  const bool splits = tile.hasJunction();
  if (tile.kind == MachineKind::Splitter && grid.rules == Rules::First) return beltTakes;
  // As with a belt, nothing goes back to a junction that feeds this one from the side.
  if (splits && side != tile.facing && next.hasJunction() && next.facing == opposite(side)) return false;
  if (splits || side == tile.facing)
    return beltTakes || next.ground == Ground::Outtake || next.hasTunnelEntrance() || next.hasJunction() ||
           next.has(MachineKind::Storage);
  return tile.hasBelt() && next.hasBelt() && next.facing == side && next.ground != Ground::Intake &&
         !isFacedByBelt(grid, to);
}

Sides outputSides(const TileGrid& grid, TilePos at) {
  Sides sides = 0;
  for (const Facing side : allFacings)
    if (givesToward(grid, at, side)) sides |= sideBit(side);
  return sides;
}

Sides feederSides(const TileGrid& grid, TilePos at) {
  Sides sides = 0;
  for (const Facing side : allFacings)
    if (givesToward(grid, step(at, side), opposite(side))) sides |= sideBit(side);
  return sides;
}

std::optional<Facing> onlySide(Sides sides) {
  if (!std::has_single_bit(sides)) return std::nullopt;
  return static_cast<Facing>(std::countr_zero(sides));
}

std::optional<TilePos> soleNext(const TileGrid& grid, TilePos at) {
  const TilePos next = tileAfter(grid, at);
  if (grid[at].hasTunnelEntrance()) return next;
  const bool unbroken = grid[next].carries() && !grid[at].hasJunction() &&
                        outputSides(grid, at) == sideBit(grid[at].facing) &&
                        onlySide(feederSides(grid, next));
  return unbroken ? std::optional{next} : std::nullopt;
}

std::optional<TilePos> solePrevious(const TileGrid& grid, TilePos at) {
  const Tile& tile = grid[at];
  if (tile.tunnelExit) return step(at, opposite(tile.facing), tile.span);
  const auto side = onlySide(feederSides(grid, at));
  return side && soleNext(grid, step(at, *side)) ? std::optional{step(at, *side)} : std::nullopt;
}

std::vector<TilePos> stretchThrough(const TileGrid& grid, TilePos at,
                                    const std::function<bool(TilePos, TilePos)>& joins) {
  std::vector<TilePos> tiles{at};
  for (auto previous = solePrevious(grid, at); previous && (!joins || joins(*previous, tiles.back()));
       previous = solePrevious(grid, *previous)) {
    if (*previous == at) {
      std::ranges::reverse(tiles);
      const auto startRank = [&](TilePos tile) {
        return std::pair{bool{grid[tile].tunnelExit}, rankOf(tile)};
      };
      std::rotate(tiles.begin(), std::ranges::min_element(tiles, {}, startRank), tiles.end());
      return tiles;
    }
    tiles.push_back(*previous);
  }
  std::ranges::reverse(tiles);
  for (auto next = soleNext(grid, at); next && (!joins || joins(tiles.back(), *next));
       next = soleNext(grid, *next))
    tiles.push_back(*next);
  return tiles;
}

} // namespace rush::sim
