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
  enum class Outcome : std::uint8_t { Acted, Waiting, StepDone };

  Outcome workOn(Shift& shift, const SolutionStep& step);
  Outcome build(Shift& shift, const Placement& machine, bool endsStep);
  Outcome fetch(Shift& shift, const Placement& machine);
  Outcome perform(Shift& shift, const Action& action, bool pauseAfter);
  void giveUp(const Shift& shift, const std::string& reason);

  std::string failure_;
  std::size_t step_ = 0;
  std::size_t deedsDone_ = 0; ///< within the step: machines built, or 1 for a lift or sweep
  bool inPlace_ = false;      ///< it has walked to the side that it wants to be left on
  bool pauseOwed_ = false;
  Tick idleTicks_ = 0; ///< since its last action was done
  EventReader events_;
};

} // namespace rush
