#pragma once

#include "game/replay.h"

namespace rush {

/// The characters of an earlier run, to race against.
class GhostRun {
public:
  explicit GhostRun(Replay replay) : replay_(std::move(replay)), shift_(watchReplay(replay_)) {}
  /// Where they were at the moment that the players' shift is at. None once their run has ended.
  std::vector<CharacterPose> posesBeside(const Shift& played);
  const Shift& shift() const { return *shift_; }

private:
  Replay replay_;
  std::unique_ptr<Shift> shift_;
};

} // namespace rush
