#pragma once

#include "sim/geometry.h"

#include <filesystem>
#include <string>
#include <vector>

namespace rush {

struct TextPlace {
  int line = 1;
  int column = 1; ///< in characters
};

/// One thing that is wrong with an author's file.
struct Problem {
  std::filesystem::path file;
  int line = 1;
  int column = 1;             ///< in characters
  std::string message;        ///< what is wrong, and what would be right
  std::vector<TilePos> tiles; ///< the tiles concerned, if any

  /// `file:line:column: error: message`
  std::string text() const;
};

/// One a line.
std::string textOf(const std::vector<Problem>& problems);

/// Into the order of the text.
void sortProblems(std::vector<Problem>& problems);

} // namespace rush
