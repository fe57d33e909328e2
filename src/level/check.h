#pragma once

#include "level/level.h"
#include "level/problem.h"

namespace rush {

/// Reasons why a well-formed level cannot be won. Each is certain; finding none proves nothing.
std::vector<Problem> checkLevel(const Level& level);

} // namespace rush
