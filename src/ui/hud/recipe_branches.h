#pragma once

#include "game/reports/recipe_tree.h"
#include "level/level.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// By the recipes that this level has the means for, where it has any.
std::vector<Branch> recipeTreeIn(const Level& level, ItemId item);

/// A row for each: the item, how many a minute, and the machines that this takes. Narrow rows have no names.
void drawBranches(FloorView& view, Box box, float rowHeight, std::span<const Branch> branches,
                  const Catalog& catalog);

/// The tree that the player has pinned, as a card that takes no input.
class PinnedRecipe {
public:
  void draw(FloorView& view, const Level& level);

private:
  ItemId item_ = noItem;
  std::vector<Branch> branches_;
};

} // namespace rush
