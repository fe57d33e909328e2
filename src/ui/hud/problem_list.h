#pragma once

#include "level/problem.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// A level's problems, each with its line in the file.
class ProblemList {
public:
  /// As a card in as much of the bottom of `room` as it needs, with the problems' tiles marked on the floor.
  /// Returns the one that was clicked.
  const Problem* drawCard(FloorView& view, Box room, std::span<const Problem> problems,
                          std::string_view heading);

  static float heightOfRows(Kit& kit, float width, std::span<const Problem> problems);
  /// They scroll if they do not fit. Returns the one that was clicked.
  const Problem* drawRows(Kit& kit, Box window, std::span<const Problem> problems);

private:
  float scroll_ = 0;
};

} // namespace rush
