#include "ui/shift/drag_path.h"

#include "ui/shift/aiming.h"

namespace rush {
namespace {

bool inLine(TilePos a, TilePos b) { return a.x == b.x || a.y == b.y; }

} // namespace

Facing DragPath::heading() const { return nearestFacing(end().x - start().x, end().y - start().y); }

void DragPath::moveTo(TilePos at) {
  const TilePos before = corners_.back();
  corners_.pop_back();
  // Back on the leg before, or at its corner: that corner is undone.
  while (corners_.size() > 1 &&
         TileRect::between(corners_[corners_.size() - 2], corners_.back()).contains(at))
    corners_.pop_back();

  const TilePos anchor = corners_.back();
  if (!inLine(anchor, at))
    for (const TilePos corner : {TilePos{at.x, anchor.y}, TilePos{anchor.x, at.y}})
      if (corners_.back() == anchor && visited_.contains(corner) && tilesApart(corner, at) >= 2 &&
          (tilesApart(corner, anchor) >= 2 || corner == before))
        corners_.push_back(corner);
  corners_.push_back(at);
  visited_.insert(at);
}

} // namespace rush
