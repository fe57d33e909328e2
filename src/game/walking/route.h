#pragma once

#include "physics/point.h"
#include "sim/sparse_grid.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace rush {

/// A short way from a point to the middle of the nearest of some free tiles, as the corners to walk to.
/// Nothing if there is none.
std::optional<std::vector<Point>> findRoute(Point from, std::span<const TilePos> goals,
                                            const TileTest& solid);

/// Whether nothing has come to stand in its way.
bool routeIsClear(Point from, std::span<const Point> corners, const TileTest& solid);

/// In units.
double routeLength(Point from, std::span<const Point> corners);

/// The tiles that can be walked to from some others.
class Region {
public:
  Region(std::span<const TilePos> seeds, const TileTest& solid,
         std::size_t mostTiles = std::numeric_limits<std::size_t>::max());

  bool contains(TilePos at) const { return reached_.valueAt(at); }
  /// False if it stopped at `mostTiles`.
  bool complete() const { return complete_; }

private:
  SparseGrid<bool> reached_;
  bool complete_ = true;
};

} // namespace rush
