#pragma once

#include "level/level.h"

namespace rush {

/// For each rack, whether the character could ever get to take from it. A no is certain.
/// `opened` has the gates that open, sorted.
std::vector<bool> racksInReach(const Level& level, std::span<const TilePos> opened = {});
/// The same for standing on each tile, row by row.
std::vector<bool> tilesInReach(const Level& level, std::span<const TilePos> opened);

} // namespace rush
