#pragma once

#include "game/building/patch.h"

namespace rush {

/// A copy of an area's layout, with its north-west corner at 0,0. Items are those of the catalog that it
/// was copied or read with.
struct Blueprint {
  int width = 1;
  int height = 1;
  std::vector<Placement> machines;
  std::vector<TileState> tiles; ///< only those with a wall, a door or a deposit

  bool operator==(const Blueprint&) const = default;
  bool empty() const { return machines.empty() && tiles.empty(); }
};

/// Takes the machines that lie wholly inside the area, without workers.
Blueprint copyArea(const Factory& factory, TileRect area);
/// Without the bare rows and columns at its edges.
Blueprint cropped(Blueprint blueprint);
/// A quarter clockwise.
Blueprint rotated(Blueprint blueprint);
/// East for west.
Blueprint mirrored(Blueprint blueprint);
/// With its corner on that tile: what to draw as the preview of a paste.
Blueprint movedTo(Blueprint blueprint, TilePos corner);

} // namespace rush
