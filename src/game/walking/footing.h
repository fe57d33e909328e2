#pragma once

#include "physics/point.h"
#include "sim/factory.h"

namespace rush {

// The factory's floor as the character meets it.

/// Walls, racks, solid props, the outside, and every machine but a belt.
TileTest solidTiles(const Factory& factory);

/// How far the belt on the tile carries someone in a tick.
Point beltMoveAt(const Factory& factory, TilePos at);

/// Near enough, with no wall between.
bool canReach(const Factory& factory, Point from, TilePos target);

/// Whether that machine would be solid on that tile.
bool blocks(const Placement& machine, TilePos tile);

/// The free tiles from whose middle the target is in reach, and that `toBuild` leaves free.
std::vector<TilePos> placesToStand(const Factory& factory, TilePos target,
                                   const std::optional<Placement>& toBuild = std::nullopt);

/// `near` may lie off the floor. Nothing if the whole floor is solid.
std::optional<TilePos> nearestFreeTile(const Factory& factory, TilePos near);

/// The nearest tile that passes the test, within a short walk from a free one.
std::optional<TilePos> nearestOnFoot(const Factory& factory, TilePos from, const TileTest& wanted);

std::vector<TilePos> tilesOf(const Placement& machine);

} // namespace rush
