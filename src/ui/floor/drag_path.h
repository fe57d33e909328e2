#pragma once

#include "sim/geometry.h"
#include "sim/layout.h"

#include <functional>
#include <set>
#include <vector>

namespace rush {

/// The corners of a dragged run. A hand that wobbles still gets a straight line, and one that cuts across
/// gets a single bend: a corner is kept only where the pointer really went round it.
class DragPath {
public:
  explicit DragPath(TilePos start) : corners_{start, start}, route_(corners_), visited_{start} {}

  /// Where it cuts across, it takes the bend with fewer `blocked` tiles.
  void moveTo(TilePos at, const std::function<bool(TilePos)>& blocked = {});
  /// From the start to where the pointer is.
  const std::vector<TilePos>& corners() const { return route_; }
  TilePos start() const { return corners_.front(); }
  TilePos end() const { return corners_.back(); }
  bool moved() const { return start() != end() || corners_.size() > 2; }
  /// From the start toward the end.
  Facing heading() const;
  TileRect area() const { return TileRect::between(start(), end()); }
  /// A run of belts or a tunnel follows it. Any other machine stays where it began, and looks the way it
  /// went.
  std::vector<Placement> machines(Placement brush) const;

private:
  std::vector<TilePos> corners_;
  std::vector<TilePos> route_; ///< those, and the bend that was chosen for it
  std::set<TilePos> visited_;
};

} // namespace rush
