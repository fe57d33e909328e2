#pragma once

#include "plan/solve/chores.h"
#include "plan/solve/goals.h"

namespace rush::solve {

/// One of the factories that follow each other on the floor, each built from what the one before leaves.
struct Act {
  Goal goal;
  std::shared_ptr<Scene> scene;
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

} // namespace rush::solve
