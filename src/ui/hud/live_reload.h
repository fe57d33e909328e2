#pragma once

#include "level/live_level.h"
#include "ui/hud/problem_list.h"

namespace rush {

/// Lets a screen that plays a level follow its file, and shows what is wrong with the last save.
class LiveReload {
public:
  explicit LiveReload(std::shared_ptr<const Level> level) : live_(std::move(level)) {}

  /// The level to start afresh with, if there is a new one.
  std::shared_ptr<const Level> poll(Kit& kit);
  void draw(FloorView& view);

private:
  LiveLevel live_;
  ProblemList list_;
};

} // namespace rush
