#pragma once

#include "game/events/omens.h"
#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// A timeline of a level's events, and its floor at the moment that the author drags to, with the solution
/// built in no time.
class Scrubber {
public:
  /// Shows the shift's start again.
  void rewind() { time_ = 0; }
  /// Null at the start. A large floor takes several frames to get there.
  std::shared_ptr<const Shift> preview(const std::shared_ptr<const Level>& level);
  /// `start` is a shift that has not begun.
  void draw(FloorView& view, Box box, const Shift& start);

private:
  Tick time_ = 0;
  std::shared_ptr<Shift> preview_;
};

} // namespace rush
