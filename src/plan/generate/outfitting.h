#pragma once

#include "plan/generate/commission.h"
#include "plan/generate/level_draft.h"

namespace rush::generate {

/// How many floor tiles leave little to spare.
int tilesFor(const Commission& commission);

/// Puts the commission's doors, deposits, workers and racks in the hall. The racks hold plenty of all but
/// robots, and the orders have plenty of time. Nothing if the hall has no room for it all.
std::optional<LevelDraft> outfit(const Commission& commission, HallMap hall, Dice& dice);

/// The most of each kind that the solution has on the floor at once.
solve::ByKind<int> machinesUsedBy(const LevelDraft& draft);

/// Leaves on the racks what the solution uses, and some spares, which are fewer at a higher difficulty.
void trimRacks(LevelDraft& draft, const Commission& commission);

} // namespace rush::generate
