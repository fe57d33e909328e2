#pragma once

#include "game/replay.h"

namespace rush {

/// Gets to any moment of a replay, a slice at a time, while another moment of it is on show.
class ReplaySeeker {
public:
  explicit ReplaySeeker(Replay replay) : replay_(std::move(replay)) {}

  const Replay& replay() const { return replay_; }
  void seek(Tick to) { goal_ = std::clamp(to, 0, replay_.length); }
  /// Where it is heading, until it is there.
  std::optional<Tick> goal() const { return goal_; }
  /// Runs that many ticks at most. At the goal it changes `shown` for that moment, paused and as fast as the
  /// old one, and returns true.
  bool work(std::shared_ptr<Shift>& shown, Tick ticks);

private:
  Replay replay_;
  std::optional<Tick> goal_;
  /// What was on show last, so that dragging forwards never starts again.
  std::shared_ptr<Shift> runner_;
};

} // namespace rush
