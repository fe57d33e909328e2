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
  const auto onLastLeg = [&](TilePos tile) {
    return corners_.size() > 1 &&
           TileRect::between(corners_[corners_.size() - 2], corners_.back()).contains(tile);
  };
  while (onLastLeg(at)) corners_.pop_back();

  const TilePos anchor = corners_.back();
  for (const TilePos corner : {TilePos{at.x, anchor.y}, TilePos{anchor.x, at.y}}) {
    const bool wentRound = visited_.contains(corner) && !onLastLeg(corner) && tilesApart(corner, at) >= 2;
    if (inLine(anchor, at) || !wentRound || (tilesApart(corner, anchor) < 2 && corner != before)) continue;
    corners_.push_back(corner);
    break;
  }
  corners_.push_back(at);
  visited_.insert(at);
}

} // namespace rush
