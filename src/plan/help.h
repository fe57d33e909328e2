#pragma once

#include "game/shift.h"

namespace rush {

// Help for a player who is stuck, after the recipe chain.

enum class Reveal : std::uint8_t {
  Part, ///< where the machines go, or half of the belts if there is nothing else
  All,
};

/// What the solution has standing during the present order, and the player has not. Show it by
/// performing Action::sketch() of it. Empty if there is nothing left to give away.
std::vector<Placement> solutionGhosts(const Shift& shift, Reveal reveal);

} // namespace rush
