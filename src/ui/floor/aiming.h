#pragma once

#include "game/shift.h"

#include <functional>

namespace rush {

// The small helps that make a key do what the player meant.

/// The tile that keys act on: the one ahead, unless a rack or a belt underfoot is the likelier wish.
TilePos tileMeant(const Shift& shift, PlayerId id = 0);

/// What stands on a tile, or is planned there.
using MachineFinder = std::function<std::optional<Placement>(TilePos)>;
/// The factory's machines, and else the sketch's ghosts.
MachineFinder machinesAndGhosts(const Shift& shift);
/// The way that this machine has to face to work on its tile: its own, if that will do or if none will.
Facing suitedFacing(const MachineFinder& machineAt, const Placement& machine);

/// Turned about if it points into something solid, as it does for someone who just walked up to a door.
Facing awayFromWall(const Shift& shift, TilePos at, Facing facing);

Facing nearestFacing(float east, float south);
TilePos nearestTile(TileRect area, TilePos to);

/// The line of the grid to walk along while laying belts. A single key points between two of them, and then
/// the run goes on as it was, or else turns rather than reverses.
Facing alongGrid(float east, float south, Facing sofar);

} // namespace rush
