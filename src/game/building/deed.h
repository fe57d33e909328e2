#pragma once

#include "game/building/ruling.h"

namespace rush {

// What actions do, once they are allowed and the character is in position.

/// Any action that is done in one go: not walking, building, undoing or redoing.
void carryOut(ShiftState& state, Player& player, const Action& action, Ruling& ruling);

/// Builds one machine from the slot. Returns false if that only chose a tunnel's entrance, and the
/// ruling has its exit still to come.
bool buildMachine(ShiftState& state, Player& player, const Ruling& ruling, bool joinsPrevious);

/// Undoes or redoes one change. Returns whether the next belongs with it.
bool retraceChange(ShiftState& state, Player& player, History::Way way);

} // namespace rush
