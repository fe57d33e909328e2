#pragma once

#include "game/building/ruling.h"

namespace rush {

// Picking things up, putting them down, and working at a bench.

Ruling judgePickingUp(const ShiftState& state, const Player& player, const Action& action);
Ruling judgePuttingDown(const ShiftState& state, const Player& player, TilePos at);
Ruling judgeWorking(const ShiftState& state, const Player& player, TilePos at);

void pickUp(ShiftState& state, Player& player, const Action& action);
void putDown(ShiftState& state, Player& player, TilePos at);
/// One tick's worth. Returns whether there is more to do.
bool workAtBench(ShiftState& state, Player& player, TilePos at);

/// What the use key does with the hands on that tile, if anything.
std::optional<Action> handActionAt(const ShiftState& state, const Player& player, TilePos at);

/// The job of the bench on that tile. Nothing while a robot stands in its place.
std::optional<MachineKind> benchAt(const Factory& factory, TilePos at);
/// Whether that load can be left on the tile: floor with no machine, a counter, or a bench that is clear.
bool canLieOn(const ShiftState& state, const Slot& load, TilePos at);
/// Leaves it on that tile, or else on the nearest that will do, which it returns.
TilePos leaveNear(ShiftState& state, const Slot& load, TilePos at);
/// Empties the slot, and returns what it held.
Slot letGo(Player& player);
/// Puts the load in a slot that is bare.
void takeHold(Player& player, const Slot& load);
/// An item in the slot is left at the character's feet.
void setDownItem(ShiftState& state, Player& player);
/// Moves whatever has been built on.
void moveParcelsAside(ShiftState& state);

} // namespace rush
