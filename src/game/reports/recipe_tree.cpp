#include "game/reports/recipe_tree.h"

namespace rush {

std::vector<ItemId> itemsFromRawToFinished(const Catalog& catalog) {
  const std::vector<Recipe>& recipes = catalog.recipes();
  const std::size_t count = catalog.items().size();
  std::vector<std::vector<std::size_t>> usedIn(count);
  std::vector<std::size_t> needsLeft;
  std::vector<bool> made(count);
  for (const Recipe& recipe : recipes) {
    for (const ItemCount& need : recipe.needs) usedIn[need.item].push_back(needsLeft.size());
    needsLeft.push_back(recipe.needs.size());
    made[recipe.makes] = true;
  }

  std::vector<ItemId> order;
  std::vector<bool> listed(count);
  const auto list = [&](std::size_t item) {
    if (!listed[item]) order.push_back(item);
    listed[item] = true;
  };
  for (std::size_t item = 0; item < count; ++item)
    if (!made[item]) list(item);
  for (std::size_t next = 0; next < order.size();)
    for (const std::size_t recipe : usedIn[order[next++]])
      if (--needsLeft[recipe] == 0) list(recipes[recipe].makes);
  for (std::size_t item = 0; item < count; ++item) list(item);
  return order;
}

} // namespace rush
