#include "level/read/catalog_reader.h"

#include "base/text.h"

#include <fmt/format.h>

namespace rush {
namespace {

/// Crates of different items should not look alike, even if their author gave no colours.
std::uint32_t colorFor(std::string_view id) {
  constexpr std::array<std::uint32_t, 11> palette{0xf0524f, 0x3d8bfd, 0x58c95e, 0xffd23f, 0x9b6bdf, 0x2fc4b2,
                                                  0xff9a2e, 0xf48fc0, 0xc98f55, 0x8fd8f4, 0xb5d94c};
  std::uint32_t hash = 0;
  for (const char c : id) hash = hash * 31 + static_cast<unsigned char>(c);
  return palette[hash % palette.size()];
}

int readRecipeCount(const Element& element, std::optional<MachineKind> machine) {
  const auto count = element.number("count", 1, limits::recipeCount).value_or(1);
  if (count != 1 && machine && !assembles(*machine))
    element.reportValue("count",
                        fmt::format("does not suit a {}, which works on single items; counts are for "
                                    "assemblers and silos",
                                    machineId(*machine)));
  return static_cast<int>(count);
}

void checkIngredientCount(const Element& recipe, MachineKind machine, std::size_t count) {
  const std::size_t least = machine == MachineKind::Combiner ? 2 : 1;
  std::size_t most = least;
  if (assembles(machine))
    most = machine == MachineKind::Silo ? limits::siloIngredients : limits::assemblerIngredients;
  if (count != 0 && (count < least || count > most))
    recipe.report(fmt::format("this recipe has {} <needs>; the {} takes {} {}", count, machineId(machine),
                              least == most ? "exactly" : "at most", most));
}

} // namespace

void CatalogReader::readBuiltIn(const Element& builtIn) {
  builtIn_ = builtIn;
  rules_ = static_cast<Rules>(builtIn.number("rules", 1, static_cast<int>(newestRules)).value_or(1));
  readItems(builtIn, nullptr);
  if (!builtIn.has("rules")) addFirstCatalogsTraits();
  for (const auto& [key, item] : definitions_)
    if (!item.model.empty()) itemModels_.insert(item.model);
  itemModelNames_.assign(itemModels_.begin(), itemModels_.end());

  if (const auto rates = builtIn.child("rates")) readRates(*rates);
  builtIn.forEachChild("machine", [&](const Element& element) {
    if (const auto kind = element.machine("id"))
      machines_[static_cast<std::size_t>(*kind)] = {
          element.text("name", limits::nameCharacters).value_or(""),
          element.text("summary", limits::nameCharacters).value_or(""),
          element.color("color").value_or(0xffffff)};
  });
  builtIn.forEachChild("prop", [&](const Element& element) {
    const auto [prop, added] =
        props_.emplace(element.text("id", limits::idCharacters).value_or(""), element.flag("loose"));
    if (added) propNames_.emplace_back(prop->first);
  });
}

std::shared_ptr<const Catalog> CatalogReader::finish(const std::optional<Element>& own, ModelFinder& models) {
  if (own) readItems(*own, &models);
  numberItems();
  readRecipes(*builtIn_);
  if (own) readRecipes(*own);
  std::vector<Recipe> recipes;
  recipes.reserve(recipes_.size());
  for (auto& [key, recipe] : recipes_) recipes.push_back(std::move(recipe));
  return std::make_shared<const Catalog>(items_, std::move(recipes), machines_, rates_, rules_);
}

void CatalogReader::readItems(const Element& catalog, ModelFinder* models) {
  std::map<std::string, std::size_t> offsets;
  catalog.forEachChild("item", [&](const Element& element) {
    const auto id = element.text("id", limits::idCharacters);
    const auto name = element.text("name", limits::nameCharacters);
    const auto model = models != nullptr ? models->find(element, itemModelNames_) : element.text("model");
    const auto color = element.color("color");
    const auto fuel = element.time("fuel");
    const auto ore = element.choice<bool>("ore");
    const auto uncountable = element.choice<bool>("uncountable");
    if (!id) return;
    if (id->find(' ') != std::string::npos)
      element.reportValue("id", "holds a space, which would split it in a list; join its words with -");
    const std::string key = caseFolded(*id);
    const auto [first, isNew] = offsets.emplace(key, element.offset());
    if (!isNew)
      return element.reportValue("id", fmt::format("is already defined on line {}; give each item its own id",
                                                   element.file().placeOf(first->second).line));
    Item& item = definitions_[key];
    const std::size_t place = item.id.empty() ? definitions_.size() : item.place;
    item = {lowerCase(*id),
            name.value_or(capitalized(*id)),
            model.value_or(""),
            color.value_or(colorFor(key)),
            fuel.value_or(0),
            ore.value_or(item.ore),
            uncountable.value_or(ore.value_or(false) || item.uncountable),
            place};
    if (definitions_.size() > limits::items)
      element.file().abandon(element.offset(),
                             fmt::format("there are too many items; the limit is {}", limits::items));
  });
}

/// The catalog in a save or replay of format 1 could not say these things yet.
void CatalogReader::addFirstCatalogsTraits() {
  const std::vector<std::string_view> ores{"iron-ore", "copper-ore", "coal", "stone", "oil", "uranium"};
  const std::set<std::string_view> materials{"charcoal", "copper", "fuel",    "glass", "gravel", "iron",
                                             "plastic",  "sand",   "silicon", "steel", "wire"};
  for (auto& [key, item] : definitions_) {
    if (const auto ore = std::ranges::find(ores, key); ore != ores.end()) {
      item.ore = true;
      item.place = ore - ores.begin();
    }
    item.uncountable = item.uncountable || item.ore || materials.contains(key);
  }
  machines_[static_cast<std::size_t>(MachineKind::Switch)] = {
      "Switch", "Sends items one way or another: flip it, or let it follow the orders.", 0xffd23f};
}

void CatalogReader::numberItems() {
  for (const auto& [key, item] : definitions_) items_.push_back(item);
  std::ranges::sort(items_, {}, &Item::id);
  for (const Item& item : items_) {
    numbers_[caseFolded(item.id)] = static_cast<ItemId>(itemNames_.size());
    itemNames_.emplace_back(item.id);
  }
}

void CatalogReader::readRecipes(const Element& catalog) {
  std::map<RecipeKey, std::size_t> offsets;
  catalog.forEachChild("recipe", [&](const Element& element) {
    const auto recipe = readRecipe(element);
    if (!recipe) return;
    const ItemId one = recipe->needs.front().item;
    const ItemId other = recipe->needs.back().item;
    const bool assembled = assembles(recipe->machine);
    const RecipeKey key = assembled ? RecipeKey{recipe->machine, recipe->makes, noItem}
                                    : RecipeKey{recipe->machine, std::min(one, other), std::max(one, other)};
    const auto [first, isNew] = offsets.emplace(key, element.offset());
    if (!isNew)
      return element.report(fmt::format("the {} already has a recipe {} on line {}; keep one of them",
                                        machineId(recipe->machine),
                                        assembled ? "for this product" : "for these ingredients",
                                        element.file().placeOf(first->second).line));
    // An assembled product loses its built-in recipe, whichever machine that was for.
    for (const MachineKind machine : {MachineKind::Assembler, MachineKind::Silo})
      if (const RecipeKey rival{machine, recipe->makes, noItem}; assembled && !offsets.contains(rival))
        recipes_.erase(rival);
    recipes_[key] = *recipe;
  });
}

std::optional<Recipe> CatalogReader::readRecipe(const Element& element) {
  const std::size_t problemsBefore = element.file().problemCount();
  const auto machine = element.machine("machine");
  const auto makes = item(element, "makes");
  const auto time = element.time("time");
  const int count = readRecipeCount(element, machine);
  std::vector<ItemCount> needs;
  std::set<ItemId> listed;
  element.forEachChild("needs", [&](const Element& need) {
    needs.push_back({item(need, "item").value_or(noItem), readRecipeCount(need, machine)});
    const ItemId needed = needs.back().item;
    if (!listed.insert(needed).second && needed != noItem && machine && assembles(*machine))
      need.reportValue("item", "is already in this recipe; list it once, with a count");
  });
  if (machine) checkIngredientCount(element, *machine, needs.size());
  if (machine && makes && time && !needs.empty() && !listed.contains(noItem) &&
      element.file().problemCount() == problemsBefore)
    return Recipe{*machine, *makes, count, *time, std::move(needs)};
  if (makes) brokenProducts_.insert(*makes);
  return std::nullopt;
}

void CatalogReader::readRates(const Element& element) {
  const auto number = [&](Element::Name attribute, int most) {
    return static_cast<int>(element.number(attribute, 1, most).value_or(1));
  };
  rates_ = {.beltSpeed = element.speed("belt-speed").value_or(1),
            .fastBeltSpeed = element.speed("fast-belt-speed").value_or(1),
            .tunnelGap = number("tunnel-gap", 100),
            .armSwing = element.time("arm-swing").value_or(1),
            .minerTime = element.time("miner-time").value_or(1),
            .nodeTime = element.time("node-time").value_or(1),
            .workerSlowdown = number("worker-slowdown", 100),
            .assemblerBatches = number("assembler-batches", 100),
            .generatorFuelItems = number("generator-fuel-items", 100),
            .generatorPower = number("generator-power", 1000),
            .pylonRange = number("pylon-range", 16),
            .walkSpeed = element.speed("walk-speed").value_or(1),
            .reach = number("reach", 16),
            .autopilotPause = element.time("autopilot-pause").value_or(1),
            .fastForward = number("fast-forward", 64)};
}

std::optional<ItemId> CatalogReader::lookUp(const Element& element, Element::Name attribute,
                                            std::string_view name) const {
  if (const auto found = numbers_.find(caseFolded(name)); found != numbers_.end()) return found->second;
  // Looking for a near miss costs a pass over the catalog, which is too much for every error of a huge one.
  constexpr std::size_t comparisonBudget = 500'000;
  const bool affordable = element.file().problemCount() * itemNames_.size() < comparisonBudget;
  const std::string advice = name.find_first_of(",;") != std::string_view::npos
                                 ? "a list of items has only spaces between them"
                                 : fmt::format("add <item id={}/> to the <catalog>", inQuotes(name));
  element.reportValue(attribute,
                      fmt::format("names the unknown item {}; {}", inQuotes(name),
                                  affordable ? suggestion(lowerCase(name), itemNames_, advice) : advice));
  return std::nullopt;
}

std::optional<ItemId> CatalogReader::item(const Element& element, Element::Name attribute) const {
  const auto name = element.text(attribute);
  return name ? lookUp(element, attribute, *name) : std::nullopt;
}

std::optional<std::vector<ItemId>> CatalogReader::items(const Element& element,
                                                        Element::Name attribute) const {
  const auto names = element.text(attribute, limits::mebibyte);
  if (!names) return std::nullopt;
  std::vector<ItemId> found;
  for (const std::string_view name : splitWords(*names))
    found.push_back(lookUp(element, attribute, name).value_or(noItem));
  if (std::ranges::find(found, noItem) != found.end()) return std::nullopt;
  return found;
}

} // namespace rush
