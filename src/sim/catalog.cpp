#include "sim/catalog.h"

#include <algorithm>

namespace rush {
namespace {

auto recipeKey(MachineKind machine, ItemId item, ItemId other) {
  return std::tuple{machine, std::min(item, other), std::max(item, other)};
}

auto recipeKey(const Recipe& recipe) {
  if (assembles(recipe.machine)) return recipeKey(recipe.machine, recipe.makes, noItem);
  const ItemId other = recipe.machine == MachineKind::Combiner ? recipe.needs.back().item : noItem;
  return recipeKey(recipe.machine, recipe.needs.front().item, other);
}

} // namespace

Catalog::Catalog(std::vector<Item> items, std::vector<Recipe> recipes, Machines machines, Rates rates,
                 Rules rules)
    : items_(std::move(items)), recipes_(std::move(recipes)), machines_(std::move(machines)), rates_(rates),
      rules_(rules) {
  for (std::size_t index = 0; index < recipes_.size(); ++index) {
    // A file's order of ingredients must not show in a checksum.
    std::ranges::sort(recipes_[index].needs, {}, &ItemCount::item);
    recipeIndex_[recipeKey(recipes_[index])] = index;
  }
}

ItemId Catalog::findItem(std::string_view id) const {
  const auto found = std::ranges::lower_bound(items_, id, std::less<>{}, &Item::id);
  return found != items_.end() && found->id == id ? static_cast<ItemId>(found - items_.begin()) : noItem;
}

const Recipe* Catalog::findRecipe(MachineKind machine, ItemId item, ItemId other) const {
  const auto found = recipeIndex_.find(recipeKey(machine, item, other));
  return found == recipeIndex_.end() ? nullptr : &recipes_[found->second];
}

} // namespace rush
