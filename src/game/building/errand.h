#pragma once

#include "game/shift_state.h"

namespace rush {

/// Replaces the errand, and does as much of it as can be done on the spot. Returns why it could not
/// even start, or nothing.
std::string startErrand(ShiftState& state, Player& player, Action action);

/// Does what is now in reach, and plans the walk to what is not. Call after the character has moved.
void pursueErrand(ShiftState& state, Player& player);

void dropErrand(Player& player);

/// The place key went down, and put a belt on that tile if it could.
void startLaying(const ShiftState& state, Player& player, TilePos at, bool built);

/// Lets the run of belts follow the character's last step.
void extendRun(ShiftState& state, Player& player);

/// See Shift::previewRun.
std::vector<Placement> heldRunThrough(const ShiftState& state, const Player& player,
                                      std::span<const TilePos> corners);

} // namespace rush
