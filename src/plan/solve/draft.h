#pragma once

#include "plan/solve/chores.h"

namespace rush::solve {

/// What one factory is for.
struct Goal {
  std::size_t order = 0; ///< that it is built in
  std::vector<ItemCount> lines;
  bool strict = false;       ///< rejects count
  std::int64_t deadline = 0; ///< since the shift began
};

/// One of the factories that follow each other on the floor, each built from what the one before leaves.
struct Act {
  Goal goal;
  Design design;
  Fitting fitting;
  std::vector<Chore> chores;
  TilePos end;             ///< where the character is left
  std::int64_t faults = 0; ///< what keeps it from working at all
  std::int64_t time = 0;   ///< as forecast, since the shift began
};

/// A plan for the whole shift, which nobody has played yet.
struct Draft {
  std::vector<Act> acts;
  std::size_t sound = 0;  ///< how many acts there are before the first with faults
  std::int64_t score = 0; ///< lower is better

  bool isSound() const { return sound == acts.size(); }
};

/// Shares out the level's orders from this one on. Unless it is to be `plain`, chance joins or splits some.
std::vector<Goal> chooseGoals(const Level& level, std::size_t firstOrder, bool plain, Dice& dice);

} // namespace rush::solve
