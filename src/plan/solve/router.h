#pragma once

#include "plan/solve/board.h"
#include "plan/solve/cookbook.h"
#include "plan/solve/dice.h"

#include "plan/solve/stop.h"

namespace rush::solve {

/// Fills a design's holes, one line at a time from the consumer back to its source, and tidies it. A hole
/// that cannot be filled stays. The board has no claims yet.
void fillHoles(Design& design, Board& board, const Cookbook& cookbook, Dice& dice, Stop& stop);

} // namespace rush::solve
