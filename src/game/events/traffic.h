#pragma once

#include "level/script.h"
#include "physics/point.h"

namespace rush {

struct Player;
struct ShiftState;

struct ForkliftPose {
  Point at;
  Facing heading = Facing::East;
  bool driving = false;
  Tick restLeft = 0;      ///< until it sets off again
  std::size_t passed = 0; ///< the index in its route of the last tile whose middle it was on
  bool returning = false; ///< against the order of its route
};

/// It follows from the time alone, so nothing can hold a forklift up and a save need not hold it.
ForkliftPose forkliftAt(const Forklift& forklift, Tick time);

/// Moves the character aside from any forklift. Where there is no room, the forklift squeezes past.
void yieldToTraffic(ShiftState& state, Player& player);

} // namespace rush
