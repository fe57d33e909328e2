#pragma once

#include "plan/help.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// Points at what a hint says to lift or sweep, until the player has done so.
class AdviceMarks {
public:
  void show(const Advice& advice, const Factory& factory);
  void draw(FloorView& view, const Factory& factory);

private:
  std::vector<Placement> lifts_;
  std::vector<TilePos> sweeps_;
};

} // namespace rush
