#pragma once

#include "game/result.h"
#include "level/level.h"

#include <atomic>
#include <chrono>
#include <functional>

namespace rush {

/// What makes one winning solution better than another.
enum class Aim : std::uint8_t {
  Time,
  Machines, ///< few on the floor at the end
  Changes,  ///< few built, turned or lifted
};

struct PlanOptions {
  std::uint64_t seed = 1;
  Aim aim = Aim::Time;
  bool first = false; ///< it ends at the first win
  /// With neither limit it goes on until it is stopped. A limit on candidates gives the same plan everywhere.
  std::optional<std::chrono::milliseconds> time;
  std::optional<std::int64_t> candidates;
  std::vector<MachineKind> without; ///< kinds that it neither builds nor moves
  std::vector<SolutionStep> begun;  ///< half of a solution, which it keeps as far as it can
  std::size_t crew = 1;             ///< that shares the steps; never under the level's least
};

struct Plan {
  bool won = false;                ///< in the real game, played by the autopilot
  bool impossible = false;         ///< checkLevel() has found a certain reason why it cannot be
  std::vector<SolutionStep> steps; ///< the best solution, or else the attempt that came furthest
  Result result;                   ///< verifyWithCrew() may find a crew a quicker way to share the same steps
  std::string reason;              ///< what was short, if it did not win
  std::int64_t candidates = 0;     ///< designs weighed so far
};

/// Designs a factory that fills the level's orders, and the steps that build it. It never looks at the
/// level's own solution. `onBetter` gets each plan that beats the one before, on the calling thread.
Plan solveLevel(const Level& level, const PlanOptions& options, const std::atomic<bool>& stop = false,
                const std::function<void(const Plan&)>& onBetter = {});

} // namespace rush
