#pragma once

#include "game/shift.h"
#include "ui/hud/floor_labels.h"

namespace rush {

/// What shows a shift's state and takes no input: orders, clock, slot, and the labels on the floor.
class Hud {
public:
  /// Without `leftSide` it leaves that free for a card. A crew has cards in place of a slot.
  void draw(FloorView& view, const Shift& shift, bool leftSide = true, std::optional<PlayerId> slotOf = 0);
  /// Where the clock is, for buttons to hang under.
  static Box clockBox(const Kit& kit);
  Voices& voices() { return labels_.voices(); }

private:
  /// Returns the height that they take.
  float drawOrders(FloorView& view, const Shift& shift);

  FloorLabels labels_;
  std::size_t order_ = 0;
  float orderAge_ = 60;
  struct Line {
    std::int64_t count = 0;
    float age = 1;   ///< since the count last changed
    float shown = 0; ///< the bar, which eases after it
  };
  std::vector<Line> lines_;
};

} // namespace rush
