#pragma once

#include "sim/readout.h"
#include "sim/tile_grid.h"

#include <functional>

namespace rush::sim {

// Which conveyor hands on to which tile, from the tiles alone.

/// A tunnel entrance gives to no side: its items come out at the exit.
bool givesToward(const TileGrid& grid, TilePos from, Facing side);
Sides outputSides(const TileGrid& grid, TilePos at);
Sides feederSides(const TileGrid& grid, TilePos at);

/// The tile ahead, or a tunnel entrance's exit.
inline TilePos tileAfter(const TileGrid& grid, TilePos at) {
  const Tile& tile = grid[at];
  return step(at, tile.facing, tile.hasTunnelEntrance() ? tile.span : 1);
}

/// An entrance also holds the stretch under the floor.
inline int lengthOf(const Tile& tile) { return unitsPerTile * (tile.hasTunnelEntrance() ? tile.span : 1); }

/// The side, if there is exactly one.
std::optional<Facing> onlySide(Sides sides);

/// The next conveyor tile, if no branch or merge lies between the two.
std::optional<TilePos> soleNext(const TileGrid& grid, TilePos at);
std::optional<TilePos> solePrevious(const TileGrid& grid, TilePos at);

/// The conveyor tiles through `at`, in order, as far as there is no junction and `joins` allows the step
/// from one to the next. A closed loop starts at its first tile, whichever tile is asked for.
std::vector<TilePos> stretchThrough(const TileGrid& grid, TilePos at,
                                    const std::function<bool(TilePos, TilePos)>& joins = nullptr);

} // namespace rush::sim
