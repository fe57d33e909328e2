#include "ui/floor/drag_path.h"

#include "game/building/run.h"
#include "ui/floor/aiming.h"

#include <algorithm>
#include <array>

namespace rush {
namespace {

bool inLine(TilePos a, TilePos b) { return a.x == b.x || a.y == b.y; }

} // namespace

Facing DragPath::heading() const { return nearestFacing(end().x - start().x, end().y - start().y); }

void DragPath::moveTo(TilePos at, const std::function<bool(TilePos)>& blocked) {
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

  route_ = corners_;
  const TilePos from = corners_[corners_.size() - 2];
  if (!blocked || inLine(from, at)) return;
  const auto obstaclesBy = [&](TilePos bend) {
    return std::ranges::count_if(runThrough({}, std::array{from, bend, at}),
                                 [&](const Placement& tile) { return blocked(tile.at); });
  };
  const TilePos one{at.x, from.y};
  const TilePos other{from.x, at.y};
  if (const auto more = obstaclesBy(one) - obstaclesBy(other); more != 0)
    route_.insert(route_.end() - 1, more < 0 ? one : other);
}

std::vector<Placement> DragPath::machines(Placement brush) const {
  brush.at = start();
  if (moved() && (isBelt(brush.kind) || brush.kind == MachineKind::Tunnel)) return runThrough(brush, route_);
  brush.facing = !hasFacing(brush.kind) ? Facing::North : moved() ? heading() : brush.facing;
  return {brush};
}

} // namespace rush
