#pragma once

#include "sim/factory.h"

namespace rush {

/// A worker does the job of a robot.
inline MachineKind tradeOf(const Placement& machine) {
  return machine.kind == MachineKind::Worker ? machine.job : machine.kind;
}

// The ways that items can take between neighbouring tiles, from the layout alone.

/// The conveyor, storage and outtake tiles that the conveyor on this tile hands on to.
std::vector<TilePos> tilesAfter(const Factory& factory, TilePos at);
/// The conveyor tiles that hand on to this tile.
std::vector<TilePos> tilesBefore(const Factory& factory, TilePos at);
/// Whether the conveyor at `from` would send this item to its neighbour, which a filter or a switch may
/// forbid.
bool sendsTo(const Factory& factory, TilePos from, TilePos to, ItemId item);

/// The arms and combiners that take from this tile.
std::vector<Placement> takersFrom(const Factory& factory, TilePos at);
/// The arms, miners, nodes and combiners that give to this tile.
std::vector<Placement> giversTo(const Factory& factory, TilePos at);
/// The robots and workers that work on the belt on this tile.
std::vector<Placement> robotsOn(const Factory& factory, TilePos at);

} // namespace rush
