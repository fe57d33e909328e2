#pragma once

#include "sim/factory.h"

#include <string>

namespace rush {

/// A machine, belt or door, and what is wrong there.
struct Stall {
  std::optional<MachineKind> kind; ///< none for a door or gate
  TilePos at;
  Status status;
};

/// Follows what the door or machine on this tile waits for, and what that waits for, to where the trouble
/// starts, which may be this very tile. Nothing if it works, or if the chain ends at something that does.
std::optional<Stall> firstCauseAt(const Factory& factory, TilePos at);

/// The few first causes that most likely keep the order from being filled, the likeliest first.
std::vector<Stall> findStalls(const Factory& factory);

/// Of each item that the outtake on this tile rejected during the current order, the commonest first.
std::vector<Stall> rejectionsAt(const Factory& factory, TilePos at);

/// As it reads within a sentence: "slicer", "intake".
std::string stalledText(const Stall& stall, const Factory& factory);
/// Such as "the slicer at 5,2: no power, as no pylon is in range".
std::string stallText(const Stall& stall, const Factory& factory);

} // namespace rush
