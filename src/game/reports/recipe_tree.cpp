#include "game/reports/recipe_tree.h"

#include "game/reports/throughput.h"

namespace rush {
namespace {

constexpr std::size_t mostBranches = 60;
constexpr std::size_t deepestBranch = 8;

/// Whether the branch that comes next closes a circle of recipes.
bool isOwnIngredient(const Branch& branch, const std::vector<Branch>& tree) {
  std::size_t depth = branch.depth;
  for (std::size_t index = tree.size(); index-- > 0;) {
    if (tree[index].depth >= depth) continue;
    if (tree[index].item == branch.item) return true;
    depth = tree[index].depth;
  }
  return false;
}

void addBranch(const Catalog& catalog, const Ways& ways, Branch branch, std::vector<Branch>& tree) {
  if (tree.size() == mostBranches) return;
  if (const auto way = ways.find(branch.item); way != ways.end() && !isOwnIngredient(branch, tree))
    branch.recipe = way->second;
  if (branch.recipe != nullptr) {
    const double ofOne = perMinute(*branch.recipe, catalog);
    if (branch.depth == 0) branch.perMinute = ofOne;
    branch.machines = branch.perMinute / ofOne;
  }
  tree.push_back(branch);
  if (branch.recipe == nullptr || branch.depth == deepestBranch) return;
  for (const ItemCount& need : branch.recipe->needs)
    addBranch(catalog, ways,
              {branch.depth + 1, need.item, nullptr,
               branch.perMinute * static_cast<double>(need.count) / branch.recipe->count},
              tree);
}

/// Also notes the recipe by which each was reached.
std::vector<ItemId> sortByMaking(const Catalog& catalog, Ways& ways) {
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
      if (--needsLeft[recipe] == 0) {
        ways.emplace(recipes[recipe].makes, &recipes[recipe]);
        list(recipes[recipe].makes);
      }
  for (std::size_t item = 0; item < count; ++item) list(item);
  return order;
}

} // namespace

std::vector<ItemId> itemsFromRawToFinished(const Catalog& catalog) {
  Ways ways;
  return sortByMaking(catalog, ways);
}

std::vector<Branch> recipeTree(const Catalog& catalog, ItemId item, const Ways& ways) {
  Ways all = ways;
  sortByMaking(catalog, all);
  for (const Recipe& recipe : catalog.recipes()) all.emplace(recipe.makes, &recipe);
  std::vector<Branch> tree;
  addBranch(catalog, all, {.item = item}, tree);
  return tree;
}

} // namespace rush
