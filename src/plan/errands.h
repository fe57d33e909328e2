#pragma once

#include "game/shift.h"

namespace rush {

// How those who play by themselves get about, and get hold of things.

/// The one of these free tiles that is the shortest walk away. Nothing if there is no way to any.
std::optional<TilePos> nearestOf(const Shift& shift, const Player& player, std::span<const TilePos> tiles);
/// Whether they can walk to where the tile is in reach.
bool canGetTo(const Shift& shift, const Player& player, TilePos at);
/// The nearest tile from which a throw gets to that one.
std::optional<TilePos> placeToThrowFrom(const Shift& shift, const Player& player, TilePos to);

/// The nearest broken robot that they can get to, and that no mate has set out to mend.
std::optional<TilePos> breakdownFor(const Shift& shift, const Player& player);

/// Getting that machine from the rack or the parcel that makes the trip to its site shortest, but for what
/// mates are on their way to take. Nothing if there is none that they can get to.
std::optional<Action> fetching(const Shift& shift, const Player& player, const Placement& machine);
/// Whether they could put it down without fetching anything.
bool hasAtHand(const Shift& shift, const Player& player, const Placement& machine);

} // namespace rush
