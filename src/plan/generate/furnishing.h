#pragma once

#include "plan/generate/level_draft.h"

namespace rush::generate {

/// Adds the trade's props, on tiles that the solution does not need. They cut nothing off.
void furnish(LevelDraft& draft, const Trade& trade, Dice& dice);

} // namespace rush::generate
