#pragma once

#include "game/shift.h"

#include <atomic>

namespace rush {

// Help for a player who is stuck, after the recipe chain.

/// What would make the player's factory fill the present order.
struct Advice {
  std::vector<Placement> ghosts; ///< to build or turn; show them by performing Action::sketch()
  std::vector<TilePos> lifts;
  std::vector<TilePos> sweeps;

  bool empty() const { return ghosts.empty() && lifts.empty() && sweeps.empty(); }
};

/// Where the machines go, or half of the belts if there is nothing else.
Advice partOf(Advice advice);

/// The rest of the level's own solution. Nothing if none is left, or if the player has gone another way.
std::optional<Advice> adviceFromSolution(const Shift& shift);

/// A copy of what advice needs to know of a shift, so that another thread can think while the shift goes on.
class Situation {
public:
  explicit Situation(const Shift& shift);

  /// The fewest changes that the planner finds within a few seconds. Nothing if it finds no way.
  std::optional<Advice> advise(const std::atomic<bool>& stop = false) const;

private:
  void noteSlot(const Slot& slot);
  std::vector<TilePos> findJams(std::span<const SolutionStep> steps, Tick time,
                                const std::atomic<bool>& stop) const;

  Level level_;                  ///< that starts where the shift is now
  std::vector<TilePos> inHands_; ///< where machines that are held, and have no rack, stand in it
  std::vector<std::pair<TilePos, ItemId>> resting_;
};

/// The level itself if it has a solution. Otherwise a copy with one by the planner, the same every time, or
/// null if it finds none.
std::shared_ptr<const Level> withSomeSolution(std::shared_ptr<const Level> level,
                                              const std::atomic<bool>& stop = false);

} // namespace rush
