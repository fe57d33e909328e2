#pragma once

#include "sim/layout.h"

#include <span>

namespace rush {

/// Copies of `machine` on every tile along a path. Corners that are not in line are joined by an L, the
/// longer leg first, and going back over the path rubs it out. Belts turn their own corners, unless the
/// path is one tile. A tunnel goes from the first corner toward the last.
std::vector<Placement> runThrough(const Placement& machine, std::span<const TilePos> corners);

} // namespace rush
