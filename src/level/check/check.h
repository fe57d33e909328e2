#pragma once

#include "level/level.h"
#include "level/problem.h"

namespace rush {

/// What is wrong with a well-formed level, with the warnings from reading it. Each error is a certain reason
/// why it cannot be won; finding none proves nothing.
std::vector<Problem> checkLevel(const Level& level);

/// A warning if a medal takes a better time than `par`, which is what the autopilot needs for the solution.
std::vector<Problem> checkMedals(const Level& level, Tick par);

} // namespace rush
