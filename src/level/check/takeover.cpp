#include "level/check/takeover.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rush {

std::vector<Problem> findTakeovers(const Element& own, const Element& builtIn, const CatalogReader& names,
                                   const Catalog& merged) {
  const auto itemOf = [&](const Element& element, Element::Name attribute) {
    return names.item(element, attribute).value_or(noItem);
  };
  const auto mergedRecipe = [&](const Element& element) {
    const MachineKind machine = element.machine("machine").value_or(MachineKind::Slicer);
    if (assembles(machine)) return merged.findRecipe(machine, itemOf(element, "makes"), noItem);
    std::vector<ItemId> needs;
    element.forEachChild("needs", [&](const Element& need) { needs.push_back(itemOf(need, "item")); });
    needs.resize(2, noItem);
    return merged.findRecipe(machine, needs[0], needs[1]);
  };
  std::set<const Recipe*> written;
  own.forEachChild("recipe", [&](const Element& element) { written.insert(mergedRecipe(element)); });

  std::map<ItemId, std::vector<std::string>> inherited;
  builtIn.forEachChild("recipe", [&](const Element& element) {
    const Recipe* recipe = mergedRecipe(element);
    if (recipe == nullptr || written.contains(recipe)) return;
    std::vector<std::string_view> needs;
    for (const ItemCount& need : recipe->needs) needs.emplace_back(merged.item(need.item).id);
    const std::string text = fmt::format("the {} makes {} from {}", machineId(recipe->machine),
                                         merged.item(recipe->makes).id, fmt::join(needs, " and "));
    inherited[recipe->makes].push_back(text);
    for (const ItemCount& need : recipe->needs) inherited[need.item].push_back(text);
  });

  std::vector<Problem> warnings;
  own.forEachChild("item", [&](const Element& element) {
    if (const auto found = inherited.find(itemOf(element, "id")); found != inherited.end())
      warnings.push_back(element.warningAbout(
          "id",
          fmt::format("replaces a built-in item and takes over its recipes ({}); for a new item, choose "
                      "another id",
                      fmt::join(found->second, ", "))));
  });
  return warnings;
}

} // namespace rush
