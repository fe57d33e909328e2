#pragma once

#include "level/level.h"

#include <span>

namespace rush {

/// How much of a solution's order a crew keeps. Waits, sweeps and the like always keep their place.
enum class Ordering : std::uint8_t {
  Whole,      ///< only the fetching overlaps
  Neighbours, ///< a machine waits for the earlier ones beside it, so no item passes where it should not
  Tiles,      ///< a machine waits only for what happens on its own tiles
};

/// The least of a solution that one of a crew can take on: one machine, or one step of another kind.
struct Job {
  std::size_t step = 0;
  std::size_t part = 0;           ///< of the step's machines
  int left = 1;                   ///< how often it has still to be done
  std::size_t fence = 0;          ///< every job before this one has to be done first,
  std::vector<std::size_t> after; ///< and so do these
};

std::vector<Job> jobsOf(std::span<const SolutionStep> steps, Ordering ordering);

} // namespace rush
