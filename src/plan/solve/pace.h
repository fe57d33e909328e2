#pragma once

#include "plan/solve/design.h"
#include "plan/solve/hall.h"

namespace rush::solve {

/// Roughly how items pass through a part.
struct Pace {
  Tick latency = 0; ///< for one item
  Tick period = 0;  ///< from one to the next
  int holds = 0;
};

Pace paceOf(const Hall& hall, const Placement& machine, const Recipe* recipe);
Pace paceOf(const IntakePlan& intake, ItemId item);
Pace paceOf(const Hall& hall, const Part& part);

/// How many of the item it has to give.
std::int64_t supplyOf(const IntakePlan& intake, ItemId item);

} // namespace rush::solve
