#pragma once

#include "game/ruling.h"

namespace rush {

// What actions do, once they are allowed and the character is in position.

/// Any action that is done on the spot: not walking, building, undoing or redoing.
void carryOut(Shift::State& state, const Action& action, const Ruling& ruling);

/// Builds one machine from the slot. Returns false if that only chose a tunnel's entrance, and the
/// ruling has its exit still to come.
bool buildMachine(Shift::State& state, const Ruling& ruling, bool joinsPrevious);

/// Undoes or redoes one change. Returns whether the next belongs with it.
bool retraceChange(Shift::State& state, History::Way way);

/// Makes a change that involves no stock, and notes it for undoing.
void makeChange(Shift::State& state, Change change);

} // namespace rush
