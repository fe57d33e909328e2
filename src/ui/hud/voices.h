#pragma once

#include "game/appearances.h"
#include "game/shift.h"
#include "ui/floor/floor_view.h"

#include <deque>

namespace rush {

/// All that is said and written on the floor: people, a level's announcements, signs and the closing scene.
/// It takes no input, and holds nothing up.
class Voices {
public:
  struct Line {
    std::string speaker; ///< see Event
    std::string text;
    std::optional<TilePos> subject; ///< the bubble keeps clear of it
    float age = 0;
  };

  void draw(FloorView& view, const Shift& shift);
  /// The first is being said, and the others wait their turn.
  const std::deque<Line>& lines() const { return lines_; }
  bool closing() const { return closed_ && !lines_.empty(); }
  void skipLine() { lines_.pop_front(); }

private:
  void hear(const Shift& shift);
  void drawLine(FloorView& view, const Shift& shift, std::span<const Appearance> cast);

  EventReader events_;
  std::deque<Line> lines_;
  std::optional<int> place_; ///< where the first line's bubble was put, so that it stays there while it can
  bool closed_ = false;
};

} // namespace rush
