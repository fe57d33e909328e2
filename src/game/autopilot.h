#pragma once

#include "game/shift.h"

namespace rush {

/// Plays a level's solution with the player's own actions. Give it to a fresh shift with setPilot().
class Autopilot : public Pilot {
public:
  void act(Shift& shift) override;

  /// Why it gave up, naming the step. Empty while all is well.
  const std::string& failure() const { return failure_; }
  /// The index of the solution's step that it is on.
  std::size_t step() const { return step_; }

private:
  std::string failure_;
  std::size_t step_ = 0;
};

} // namespace rush
