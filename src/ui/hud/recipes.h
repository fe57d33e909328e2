#pragma once

#include "level/level.h"

#include <set>

namespace rush {

/// What the level's sources give, and all that its machines can make of that. Ordered items are among them.
std::set<ItemId> itemsInPlay(const Level& level);

/// The recipes that lead from the level's sources to what its orders ask for, ingredients first.
std::vector<const Recipe*> recipeChain(const Level& level);

/// The items that a machine of this kind can be set to. Empty if it has no such setting.
std::vector<ItemId> settingsOf(MachineKind kind, const Catalog& catalog);

} // namespace rush
