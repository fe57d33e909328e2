#pragma once

#include "sim/geometry.h"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace rush {

struct TextPlace {
  int line = 1;
  int column = 1; ///< in characters
};

/// An error stops a level from being read, or from being won. A warning stops nothing.
enum class Severity : std::uint8_t { Error, Warning };

/// One thing that is wrong with an author's file.
struct Problem {
  std::filesystem::path file;
  int line = 1;
  int column = 1;             ///< in characters
  std::string message;        ///< what is wrong, and what would be right
  std::vector<TilePos> tiles; ///< the tiles concerned, if any
  Severity severity = Severity::Error;

  bool isError() const { return severity == Severity::Error; }
  /// `file:line:column: error: message`, or the same with `warning`
  std::string text() const;
};

bool hasErrors(std::span<const Problem> problems);

/// One a line.
std::string textOf(const std::vector<Problem>& problems);

/// Into the order of the text.
void sortProblems(std::vector<Problem>& problems);

} // namespace rush
