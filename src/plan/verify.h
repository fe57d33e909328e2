#pragma once

#include "game/replay.h"

#include <atomic>

namespace rush {

struct Verification {
  bool won = false;
  std::string reason; ///< why not: the step that failed, or what was short and what was stalled
  Result result;      ///< of a solution, this is the level's par
};

/// Lets the autopilot play the level's solution with its least crew, as fast as it can be run. Another thread
/// may set `stop` to end that early, with a result that means nothing.
Verification verifySolution(std::shared_ptr<const Level> level, const std::atomic<bool>& stop = false);
Verification verifyReplay(const Replay& replay);
/// Of a shift as it is now.
Verification verdictOn(const Shift& shift);
/// Of one whose pilot has come to that step of the solution.
Verification verdictOnSolution(const Shift& shift, std::size_t step);

} // namespace rush
