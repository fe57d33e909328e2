#pragma once

#include "physics/point.h"
#include "sim/factory.h"

namespace rush {

/// The broken robot that takes the shortest walk to reach. Nothing if there is no way to any.
/// It passes over those that are `taken`.
std::optional<TilePos> nearestBreakdown(const Factory& factory, Point from, const TileTest& taken);

} // namespace rush
