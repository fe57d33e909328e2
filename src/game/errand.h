#pragma once

#include "game/shift_state.h"

namespace rush {

/// Replaces the errand, and does as much of it as can be done on the spot. Returns why it could not
/// even start, or nothing.
std::string startErrand(Shift::State& state, Action action);

/// Does what is now in reach, and plans the walk to what is not. Call after the character has moved.
void pursueErrand(Shift::State& state);

void dropErrand(Shift::State& state);

/// The place key went down, and put a belt on that tile if it could.
void startLaying(Shift::State& state, TilePos at, bool built);

/// Lets the run of belts follow the character's last step.
void extendRun(Shift::State& state);

/// See Shift::previewRun.
std::vector<Placement> heldRunThrough(const Shift::State& state, std::span<const TilePos> corners);

} // namespace rush
