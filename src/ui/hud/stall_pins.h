#pragma once

#include "game/reports/stall_watch.h"
#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// During play, a numbered pin where each stall in sight begins. It says why to whoever comes near or points.
class StallPins {
public:
  void draw(FloorView& view, const Shift& shift);
  bool marks(TilePos at) const { return shownFor_.contains(at); }

private:
  StallWatch watch_;
  std::optional<float> lookedAgo_;
  std::uint32_t revision_ = 0;
  std::map<TilePos, float> shownFor_;
};

} // namespace rush
