#pragma once

#include "game/building/ruling.h"

namespace rush {

// Dashing, kicking and calling.

Ruling judgeDashing(const ShiftState& state, const Player& player);
/// A slicer, press, refiner or combiner is too heavy to dash with.
bool carriesRobot(const Player& player);
void dash(ShiftState& state, Player& player);
void kick(ShiftState& state, Player& player);
/// A wave if the tile is the player's own. The nearest robot mate answers.
void callMate(ShiftState& state, Player& player, TilePos to);

} // namespace rush
