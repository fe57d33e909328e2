#pragma once

#include "game/reports/recipe_tree.h"
#include "level/level.h"

#include <set>

namespace rush {

/// Each item that can be had, with the recipe that gets it in the fewest steps.
Ways waysToGet(const Level& level);

/// What the level's sources give, and all that its machines can make of that. Ordered items are among them.
std::set<ItemId> itemsInPlay(const Level& level);

/// The recipes that lead from the level's sources to what its orders and tickets ask for, ingredients first.
std::vector<const Recipe*> recipeChain(const Level& level);

/// The items that a machine of this kind can be set to. Empty if it has no such setting.
std::vector<ItemId> settingsOf(MachineKind kind, const Catalog& catalog);

} // namespace rush
