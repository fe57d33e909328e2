#pragma once

#include "game/shift.h"

#include <functional>

namespace rush {

// The small helps that make a key do what the player meant.

/// The tile that keys act on: the one ahead, unless a rack or a belt underfoot is the likelier wish.
TilePos tileMeant(const Shift& shift, PlayerId id = 0);

/// What is planned on a tile, or null.
using PlannedAt = std::function<const Placement*(TilePos)>;
/// The way that a robot, miner, combiner or arm has to face to work on its tile. What is built counts for
/// more than what is planned, and its own facing stays if no other is better.
Facing suitedFacing(const Factory& factory, const PlannedAt& plan, const Placement& machine);
/// With the sketch as the plan.
Facing suitedFacing(const Shift& shift, const Placement& machine);

/// Turned about if it points into something solid, as it does for someone who just walked up to a door.
Facing awayFromWall(const Shift& shift, TilePos at, Facing facing);

Facing nearestFacing(float east, float south);
TilePos nearestTile(TileRect area, TilePos to);

/// The line of the grid to walk along while laying belts. A single key points between two of them, and then
/// the run goes on as it was, or else turns rather than reverses.
Facing alongGrid(float east, float south, Facing sofar);

} // namespace rush
