#pragma once

#include "physics/loose_props.h"

namespace rush {

/// Where a tumbling body is, `ticks` into a throw that takes it from one place to the other in `length`
/// ticks.
PropPose flightPose(const std::array<float, 3>& from, const std::array<float, 3>& to, Tick length,
                    float ticks);

} // namespace rush
