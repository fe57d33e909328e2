#pragma once

#include "game/shift_state.h"

namespace rush {

// How characters keep out of each other's way. Nobody ever blocks anybody.

/// Those who overlap ease apart in their next step, more slowly than anybody walks.
void bumpPlayers(ShiftState& state);
/// Whether that machine would land on a mate who has no tile to step to.
bool pinsMate(const ShiftState& state, const Player& builder, const Placement& machine);
/// Once it is built: a mate who is under it, or whom it shuts into a nook, hops out to its open side.
void letMatesOut(ShiftState& state, const Player& builder, const Placement& machine);

} // namespace rush
