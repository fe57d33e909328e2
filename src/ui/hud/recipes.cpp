#include "ui/hud/recipes.h"

#include <algorithm>
#include <map>

namespace rush {
namespace {

/// Each item that can be had, with the recipe that gets it in the fewest steps. A source's item has none.
std::map<ItemId, const Recipe*> waysToGet(const Level& level) {
  std::map<ItemId, const Recipe*> ways;
  std::set<MachineKind> machines;
  for (const IntakePlan& intake : level.floor.intakes)
    for (const ItemId item : intake.items) ways[item];
  for (const ItemId item : level.script.itemsOf(Effect::Kind::Supply)) ways[item];
  for (const Deposit& deposit : level.floor.deposits) ways[deposit.item];
  const auto have = [&](MachineKind kind, ItemId item) {
    machines.insert(kind);
    if (kind == MachineKind::Node && item != noItem) ways[item];
  };
  for (const Rack& rack : level.racks) have(rack.machine, rack.item);
  for (const Placement& machine : level.machines)
    have(machine.kind == MachineKind::Worker ? machine.job : machine.kind, machine.item);

  for (std::size_t before = 0; before != ways.size();) {
    before = ways.size();
    std::map<ItemId, const Recipe*> found;
    for (const Recipe& recipe : level.catalog->recipes())
      if (machines.contains(recipe.machine) &&
          std::all_of(recipe.needs.begin(), recipe.needs.end(),
                      [&](ItemCount need) { return ways.contains(need.item); }))
        found.emplace(recipe.makes, &recipe);
    ways.merge(found);
  }
  return ways;
}

void addChain(ItemId item, const std::map<ItemId, const Recipe*>& ways, std::vector<const Recipe*>& chain) {
  const auto way = ways.find(item);
  if (way == ways.end() || !way->second || std::find(chain.begin(), chain.end(), way->second) != chain.end())
    return;
  for (const ItemCount& need : way->second->needs) addChain(need.item, ways, chain);
  chain.push_back(way->second);
}

} // namespace

std::set<ItemId> itemsInPlay(const Level& level) {
  std::set<ItemId> items;
  for (const auto& way : waysToGet(level)) items.insert(way.first);
  for (const Order& order : level.orders)
    for (const ItemCount& line : order.lines) items.insert(line.item);
  for (const ItemId item : level.script.itemsOf(Effect::Kind::Ticket)) items.insert(item);
  return items;
}

std::vector<const Recipe*> recipeChain(const Level& level) {
  const std::map<ItemId, const Recipe*> ways = waysToGet(level);
  std::vector<const Recipe*> chain;
  for (const Order& order : level.orders)
    for (const ItemCount& line : order.lines) addChain(line.item, ways, chain);
  for (const ItemId item : level.script.itemsOf(Effect::Kind::Ticket)) addChain(item, ways, chain);
  return chain;
}

std::vector<ItemId> settingsOf(MachineKind kind, const Catalog& catalog) {
  std::vector<ItemId> items;
  for (std::size_t item = 0; item < catalog.items().size(); ++item)
    if (hasFilter(kind) || kind == MachineKind::Node || (assembles(kind) && catalog.findRecipe(kind, item)))
      items.push_back(item);
  return items;
}

} // namespace rush
