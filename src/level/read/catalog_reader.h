#pragma once

#include "level/models/model_finder.h"
#include "sim/catalog.h"

#include <memory>
#include <set>
#include <unordered_map>

namespace rush {

/// Merges the built-in catalog with a level's, and then looks up the names that the level uses.
class CatalogReader {
public:
  void readBuiltIn(const Element& builtIn);
  /// Comes after readBuiltIn(), whose file is still open.
  std::shared_ptr<const Catalog> finish(const std::optional<Element>& own, ModelFinder& models);

  std::optional<ItemId> item(const Element& element, Element::Name attribute) const;
  std::optional<std::vector<ItemId>> items(const Element& element, Element::Name attribute) const;
  /// Whether a recipe for it has been reported as wrong, so that the lack of one is no news.
  bool hasBrokenRecipe(ItemId product) const { return brokenProducts_.contains(product); }

  std::span<const std::string_view> propNames() const { return propNames_; }
  std::span<const std::string_view> itemModelNames() const { return itemModelNames_; }
  bool isLoose(const std::string& prop) const { return props_.contains(prop) && props_.at(prop); }

private:
  using RecipeKey = std::tuple<MachineKind, ItemId, ItemId>;

  /// Without `models`, any name is taken as a built-in model's.
  void readItems(const Element& catalog, ModelFinder* models);
  void addFirstCatalogsTraits();
  void numberItems();
  void readRecipes(const Element& catalog);
  std::optional<Recipe> readRecipe(const Element& element);
  void readRates(const Element& element);
  std::optional<ItemId> lookUp(const Element& element, Element::Name attribute, std::string_view name) const;

  std::optional<Element> builtIn_;
  std::map<std::string, Item> definitions_; ///< by case-folded id
  std::vector<Item> items_;
  std::vector<std::string_view> itemNames_;
  std::unordered_map<std::string, ItemId> numbers_; ///< by case-folded id
  std::map<RecipeKey, Recipe> recipes_;
  std::set<ItemId> brokenProducts_;
  Catalog::Machines machines_;
  Rates rates_;
  Rules rules_ = newestRules;
  std::map<std::string, bool> props_; ///< whether each is loose
  std::vector<std::string_view> propNames_;
  std::set<std::string> itemModels_{"parcel"};
  std::vector<std::string_view> itemModelNames_;
};

} // namespace rush
