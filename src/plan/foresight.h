#pragma once

#include "game/shift.h"

namespace rush {

/// If building the machine of this solution step would cut the floor in two: where to stand so as to be
/// left on the side from which most of the later steps can be done. Nothing if any side will do.
std::optional<TilePos> sideToBuildFrom(const Shift& shift, const Player& player, std::size_t step,
                                       const Placement& machine);

} // namespace rush
