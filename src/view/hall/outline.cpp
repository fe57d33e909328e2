#include "view/hall/outline.h"

#include "sim/sparse_grid.h"

namespace rush::view {
namespace {

void mixTile(std::uint64_t& look, TilePos at, Ground ground) {
  for (const int value : {at.x, at.y, static_cast<int>(ground)})
    look = (look ^ static_cast<std::uint64_t>(value)) * 0x100000001b3U + 1;
}

} // namespace

Outline::Outline(const Level& level) {
  SparseGrid<bool> outside;
  for (const SolidTile& solid : level.floor.solids)
    if (isOutside(solid.ground)) outside[solid.at] = true;
  for (const SolidTile& solid : level.floor.solids) {
    if (!isOutside(solid.ground)) continue;
    mixTile(landLook_, solid.at, solid.ground);
    if (!std::ranges::all_of(allFacings, [&](Facing side) { return outside.valueAt(step(solid.at, side)); }))
      outside_.push_back(solid);
  }
}

std::uint64_t Outline::look(const Factory& factory) {
  if (revision_ == factory.revision()) return look_;
  revision_ = factory.revision();
  look_ = landLook_;
  for (const SolidTile& solid : outside_) {
    mixTile(look_, {}, factory.groundAt(solid.at));
    for (const Facing side : allFacings)
      if (const TilePos at = step(solid.at, side); factory.intakeAt(at) || factory.outtakeAt(at))
        mixTile(look_, at, factory.groundAt(at));
  }
  return look_;
}

} // namespace rush::view
