#pragma once

#include "sim/geometry.h"
#include "sim/layout.h"

#include <set>
#include <vector>

namespace rush {

/// The corners of a dragged run. A hand that wobbles still gets a straight line, and one that cuts across
/// gets a single bend: a corner is kept only where the pointer really went round it.
class DragPath {
public:
  explicit DragPath(TilePos start) : corners_{start, start}, visited_{start} {}

  void moveTo(TilePos at);
  /// From the start to where the pointer is.
  const std::vector<TilePos>& corners() const { return corners_; }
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
  std::set<TilePos> visited_;
};

} // namespace rush
