#pragma once

#include "level/live_level.h"
#include "ui/editor/problem_list.h"

namespace rush {

/// Lets a screen that plays a level follow its file, and shows what is wrong with the last save.
class LiveReload {
public:
  explicit LiveReload(std::shared_ptr<const Level> level) : live_(std::move(level)) {}

  /// The level to start afresh with, if there is a new one.
  std::shared_ptr<const Level> poll(Ui& ui);
  /// Call it after Ui::show().
  void draw(Ui& ui);

private:
  LiveLevel live_;
  ProblemList list_;
};

} // namespace rush
