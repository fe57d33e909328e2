#pragma once

#include "game/pilot.h"
#include "game/shift.h"
#include "level/solution.h"

namespace rush {

/// Plays a level's solution with the player's own actions. Give it to a fresh shift with setPilot().
class Autopilot : public Pilot, private SolutionFollower {
public:
  explicit Autopilot(PlayerId player = 0) : player_(player) {}
  /// For a shift that is under way: what happened before is not its concern.
  Autopilot(PlayerId player, const Shift& shift) : player_(player) { events_.read(shift.events()); }

  void act(Shift& shift) override;
  using SolutionFollower::step;

  // In place of act(), for one of a crew.

  /// Call on every tick. Whether its last action, and the pause after it, are over.
  bool isFree(Shift& shift);
  /// Goes on with one machine or one item of a step, or with all of another step. Returns whether it is done.
  bool work(Shift& shift, std::size_t step, std::size_t part);
  /// Fetches what that will take, and goes there.
  void prepare(Shift& shift, std::size_t step, std::size_t part);
  /// Sets off for the nearest broken robot that it can get to. Returns whether there is one.
  bool mendInSpareTime();

private:
  bool place(std::span<const Placement> machines) override;
  bool lift(TilePos at) override { return (deedsDone_ > 0 || mend(at)) && doOnce(Action::lift(at)); }
  bool sweep(TilePos at) override { return doOnce(Action::sweep(at)); }
  bool flip(TilePos at, Way way) override { return doOnce(Action::flip(at, way)); }
  bool waitFor(std::size_t order) override { return shift_->orderProgress().index >= order; }
  bool waitForEvent(std::size_t event, std::int64_t firings) override;
  bool mend(TilePos at) override;
  bool walk(TilePos to) override { return doOnce(Action::walkTo(to)); }
  bool waitUntil(Tick time) override { return shift_->elapsed() >= time; }
  bool carry(const SolutionStep& step) override;
  bool pass(const SolutionStep& step) override;

  const Player& player() const { return shift_->player(player_); }
  bool placeOne(const Placement& wanted, bool endsStep);
  bool carryOne(const SolutionStep& step);
  /// Puts or throws what it holds where the step says.
  bool deliver(const SolutionStep& step);
  bool doOnce(const Action& action);
  void build(const Placement& machine, bool endsStep);
  void fetch(const Placement& machine);
  /// Until an event may have brought what it lacks.
  void bideTime();
  void perform(const Action& action, bool pauseAfter);
  /// Fails, and names the step.
  void giveUp(const std::string& reason);

  PlayerId player_;
  Shift* shift_ = nullptr;    ///< during act()
  std::size_t deedsDone_ = 0; ///< within the step: machines built, items carried, or 1 for a lift or sweep
  std::size_t stage_ = 0;     ///< how far it is with what it carries
  bool inPlace_ = false;      ///< it has walked to the side that it wants to be left on
  bool pauseOwed_ = false;
  Tick idleTicks_ = 0; ///< since its last action was done
  EventReader events_;
};

/// A fresh shift that the autopilot plays, with the level's least crew.
std::unique_ptr<Shift> watchAutopilot(std::shared_ptr<const Level> level);

} // namespace rush
