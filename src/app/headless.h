#pragma once

#include "sim/units.h"

#include <string>
#include <vector>

namespace rush {

// The commands that need no display. Each returns the exit status.

int runCheck(const std::vector<std::string>& files);

struct VerifyOptions {
  std::vector<std::string> files;
  std::size_t crew = 0; ///< 0 for each level's least
  bool json = false;
};

int runVerify(const VerifyOptions& options);

struct SimulateOptions {
  std::string file;
  Tick ticks = 0;
  bool solution = false;
  std::string save; ///< empty for none
  bool json = false;
};

int runSimulate(const SimulateOptions& options);

} // namespace rush
