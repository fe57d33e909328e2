#include "ui/floor/drag_path.h"

#include "game/building/run.h"
#include "ui/floor/aiming.h"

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

std::vector<Placement> DragPath::machines(Placement brush) const {
  brush.at = start();
  if (moved() && (isBelt(brush.kind) || brush.kind == MachineKind::Tunnel))
    return runThrough(brush, corners_);
  brush.facing = !hasFacing(brush.kind) ? Facing::North : moved() ? heading() : brush.facing;
  return {brush};
}

} // namespace rush
