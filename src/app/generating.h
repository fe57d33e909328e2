#pragma once

#include <cstdint>
#include <string>

namespace rush {

struct GenerateOptions {
  std::string output;
  std::uint64_t seed = 1;
  int difficulty = 3;
  bool force = false; ///< it may replace a file
  bool json = false;
};

/// Returns the exit status.
int runGenerate(const GenerateOptions& options);

} // namespace rush
