#pragma once

#include "game/shift_state.h"

namespace rush {

// Who is in the crew.

/// The number that somebody who joined now would get. A person takes over from a stand-in first.
std::optional<PlayerId> placeFor(const ShiftState& state, Role role);
/// There has to be a place.
Player& admit(ShiftState& state, Role role);
/// What they hold goes back to its rack, or is left where they stood. If the level needs that many, a robot
/// stands in for them instead.
void dismiss(ShiftState& state, Player& player);
/// Lets go of their keys, and gives up their errand.
void handOver(Player& player, Role role);

} // namespace rush
