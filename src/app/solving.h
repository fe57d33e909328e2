#pragma once

#include "sim/units.h"

#include <string>
#include <vector>

namespace rush {

struct SolveOptions {
  std::string file;
  std::string output; ///< empty for none
  Tick ticks = 10 * ticksPerSecond;
  std::uint64_t seed = 1;
  std::int64_t candidates = 0; ///< 0 for no limit
  std::size_t crew = 1;
  std::string aim = "time";
  std::vector<std::string> without;
  bool first = false;
  bool json = false;
};

/// Returns the exit status.
int runSolve(const SolveOptions& options);

} // namespace rush
