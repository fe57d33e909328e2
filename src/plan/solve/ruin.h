#pragma once

#include "plan/solve/design.h"
#include "plan/solve/dice.h"

#include <span>

namespace rush::solve {

/// Tears a random piece out of a tidy design, mostly near a hole or one of the troubles, or asks for one more
/// or one fewer supplier somewhere. That leaves holes for the router.
void ruin(Design& design, std::span<const TilePos> troubles, Dice& dice);

/// Tears out these parts, and whatever cannot stand without them.
void tearOut(Design& design, std::vector<bool> gone);

} // namespace rush::solve
