#pragma once

#include "physics/point.h"
#include "sim/factory.h"

namespace rush {

/// The broken robot that takes the shortest walk to reach. Nothing if there is no way to any.
std::optional<TilePos> nearestBreakdown(const Factory& factory, Point from);

} // namespace rush
