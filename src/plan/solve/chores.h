#pragma once

#include "plan/solve/fitting.h"

namespace rush::solve {

/// Steps that stay together when the sequence changes: one, or a lift and the placing of what was lifted.
struct Chore {
  std::vector<SolutionStep> steps;
  TilePos at;
  int likeness = 0; ///< equal for chores that play the same part in two designs
  std::size_t act = 0;
};

/// What turns one floor into the other. The sequence is a safe one: lifts, robots, belts, and then the rest.
std::vector<Chore> choresBetween(const Hall& hall, const Layout& before, const Fitting& after,
                                 const Design& design);

/// Puts them in the sequence of their likes among the others.
void sortLike(std::vector<Chore>& chores, const std::vector<Chore>& others);

std::vector<SolutionStep> stepsOf(std::span<const Chore> chores);

/// Whether the autopilot only has to turn what stands.
bool onlyTurns(const Placement* standing, const Placement& wanted);

} // namespace rush::solve
