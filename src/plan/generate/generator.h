#pragma once

#include "game/result.h"

#include <string>
#include <vector>

namespace rush {

inline constexpr int leastDifficulty = 1;
inline constexpr int mostDifficulty = 10;

struct GeneratedLevel {
  std::string xml;
  std::string name;
  Result par;
  std::string_view shape;
  std::vector<std::string_view> scarce;
  std::vector<std::string_view> happenings;
  int attempts = 0; ///< the halls that were tried
};

/// A new level whose solution wins, and in which reviewLevel() finds nothing. It is the same on every
/// machine. Throws std::runtime_error if the built-in catalog allows none.
GeneratedLevel generateLevel(std::uint64_t seed, int difficulty);

} // namespace rush
