#pragma once

#include "game/replay.h"

namespace rush {

/// What the players built and carried, as steps for the autopilot: order by order, in the sequence that they
/// did it, without what they took back. The autopilot has its own timing, so verify the result.
std::vector<SolutionStep> solutionPlayedIn(const Replay& replay);

/// Medal times that leave a good player some room over the autopilot's time.
Medals medalsForPar(Tick par);

} // namespace rush
