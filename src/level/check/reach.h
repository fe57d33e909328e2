#pragma once

#include "level/level.h"

namespace rush {

/// For each rack, whether the character could ever get to take from it. A no is certain.
std::vector<bool> racksInReach(const Level& level);

} // namespace rush
