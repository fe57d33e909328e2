#pragma once

#include "game/shift_state.h"

namespace rush {

// What a player does to the sketch. Each call is one step of their undo.

/// Leaves out those that the floor does not take.
void sketch(ShiftState& state, Player& player, const std::vector<Placement>& ghosts);
void eraseGhosts(ShiftState& state, Player& player, std::vector<Placement> ghosts);
void retraceSketch(ShiftState& state, Player& player, History::Way way);

} // namespace rush
