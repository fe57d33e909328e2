#pragma once

#include "level/level.h"

namespace rush {

/// All that an author should hear about a well-formed level: what checkLevel() finds, and its medals against
/// par. Par is left out where playing the solution would take long.
std::vector<Problem> reviewLevel(const Level& level);

/// Whether what stands at the start fills every order in time. False where finding out would take long.
bool isWonByStandingStill(const Level& level);

} // namespace rush
