#pragma once

#include "game/pilot.h"
#include "game/shift.h"
#include "level/solution.h"

namespace rush {

/// Plays a level's solution with the player's own actions. Give it to a fresh shift with setPilot().
class Autopilot : public Pilot, private SolutionFollower {
public:
  void act(Shift& shift) override;
  using SolutionFollower::step;

private:
  bool place(std::span<const Placement> machines) override;
  bool lift(TilePos at) override { return (deedsDone_ > 0 || mend(at)) && doOnce(Action::lift(at)); }
  bool sweep(TilePos at) override { return doOnce(Action::sweep(at)); }
  bool flip(TilePos at, Way way) override { return doOnce(Action::flip(at, way)); }
  bool waitFor(std::size_t order) override { return shift_->orderProgress().index >= order; }
  bool waitForEvent(std::size_t event, std::int64_t firings) override;
  bool mend(TilePos at) override;
  bool walk(TilePos to) override { return doOnce(Action::walkTo(to)); }

  /// Sets off for the nearest broken robot that it can get to.
  void mendInSpareTime();
  bool doOnce(const Action& action);
  void build(const Placement& machine, bool endsStep);
  void fetch(const Placement& machine);
  void perform(const Action& action, bool pauseAfter);
  /// Fails, and names the step.
  void giveUp(const std::string& reason);

  Shift* shift_ = nullptr;    ///< during act()
  std::size_t deedsDone_ = 0; ///< within the step: machines built, or 1 for a lift or sweep
  bool inPlace_ = false;      ///< it has walked to the side that it wants to be left on
  bool pauseOwed_ = false;
  Tick idleTicks_ = 0; ///< since its last action was done
  EventReader events_;
};

/// A fresh shift that the autopilot plays.
std::unique_ptr<Shift> watchAutopilot(std::shared_ptr<const Level> level);

} // namespace rush
