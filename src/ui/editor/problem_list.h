#pragma once

#include "level/problem.h"
#include "ui/ui.h"

namespace rush {

/// A card that lists a level's problems, whose tiles are marked on the floor.
class ProblemList {
public:
  /// Fills as much of the bottom of `room` as it needs. Returns the problem that was clicked.
  const Problem* draw(Ui& ui, Box room, std::span<const Problem> problems, std::string_view heading);

private:
  float scroll_ = 0;
};

} // namespace rush
