#pragma once

#include "game/building/ruling.h"

namespace rush {

/// In tiles.
inline constexpr int throwRange = 4;

/// Its one tile is where the throw would land: the furthest on the way to `aim` that is of any use.
Ruling judgeThrowing(const ShiftState& state, const Player& player, TilePos aim);
void throwLoad(ShiftState& state, Player& player, TilePos aim);
/// Call on every tick, before the factory's.
void landFlights(ShiftState& state);

/// Whether a throw from there gets as far as that tile, with no wall between.
bool canThrowTo(const Factory& factory, Point from, TilePos to);

} // namespace rush
