#include "ui/hud/recipes.h"

#include "game/reports/stall_routes.h"

#include <algorithm>

namespace rush {
namespace {

/// By the orders, and then by tickets.
std::vector<ItemId> itemsAskedFor(const Level& level) {
  std::vector<ItemId> items;
  for (const Order& order : level.orders)
    for (const ItemCount& line : order.lines) items.push_back(line.item);
  for (const ItemId item : level.script.itemsOf(Effect::Kind::Ticket)) items.push_back(item);
  return items;
}

std::vector<ItemId> itemsFromSources(const Level& level) {
  std::vector<ItemId> items;
  for (const IntakePlan& intake : level.floor.intakes)
    items.insert(items.end(), intake.items.begin(), intake.items.end());
  for (const Deposit& deposit : level.floor.deposits) items.push_back(deposit.item);
  for (const StartingStock& stock : level.floor.stocks) items.push_back(stock.pile.item);
  for (const Rack& rack : level.racks) items.push_back(rack.item);
  for (const Placement& machine : level.machines)
    if (machine.kind == MachineKind::Node) items.push_back(machine.item);
  for (const ItemId item : level.script.itemsOf(Effect::Kind::Supply)) items.push_back(item);
  std::erase(items, noItem);
  return items;
}

/// Whose recipes can be worked, by machine or by hand.
std::set<MachineKind> tradesOf(const Level& level) {
  std::set<MachineKind> trades;
  for (const Rack& rack : level.racks) trades.insert(rack.machine);
  for (const Placement& machine : level.machines) trades.insert(tradeOf(machine));
  for (const SolidTile& solid : level.floor.solids)
    if (const std::optional<MachineKind> job = benchJob(solid.ground)) trades.insert(*job);
  return trades;
}

} // namespace

Ways waysToGet(const Level& level) {
  const std::vector<Recipe>& recipes = level.catalog->recipes();
  const std::set<MachineKind> trades = tradesOf(level);
  std::vector<std::vector<std::size_t>> usedIn(level.catalog->items().size());
  std::vector<std::size_t> needsLeft(recipes.size());
  for (std::size_t index = 0; index < recipes.size(); ++index) {
    if (!trades.contains(recipes[index].machine)) continue;
    needsLeft[index] = recipes[index].needs.size();
    for (const ItemCount& need : recipes[index].needs) usedIn[need.item].push_back(index);
  }
  Ways ways;
  std::vector<ItemId> reached;
  const auto reach = [&](ItemId item, const Recipe* recipe) {
    if (ways.emplace(item, recipe).second) reached.push_back(item);
  };
  for (const ItemId item : itemsFromSources(level)) reach(item, nullptr);
  for (std::size_t next = 0; next < reached.size();)
    for (const std::size_t index : usedIn[reached[next++]])
      if (--needsLeft[index] == 0) reach(recipes[index].makes, &recipes[index]);
  return ways;
}

std::set<ItemId> itemsInPlay(const Level& level) {
  const std::vector<ItemId> askedFor = itemsAskedFor(level);
  std::set<ItemId> items(askedFor.begin(), askedFor.end());
  for (const auto& way : waysToGet(level)) items.insert(way.first);
  return items;
}

std::vector<const Recipe*> recipeChain(const Level& level) {
  Ways unlisted = waysToGet(level);
  std::vector<const Recipe*> chain;
  // Each recipe that is being followed, with how many of its ingredients have been.
  std::vector<std::pair<const Recipe*, std::size_t>> open;
  const auto follow = [&](ItemId item) {
    if (const auto way = unlisted.extract(item); way && way.mapped() != nullptr)
      open.emplace_back(way.mapped(), 0);
  };
  for (const ItemId item : itemsAskedFor(level))
    for (follow(item); !open.empty();) {
      const Recipe* recipe = open.back().first;
      if (const std::size_t need = open.back().second++; need < recipe->needs.size()) {
        follow(recipe->needs[need].item);
      } else {
        chain.push_back(recipe);
        open.pop_back();
      }
    }
  return chain;
}

std::vector<ItemId> settingsOf(MachineKind kind, const Catalog& catalog) {
  std::vector<ItemId> items;
  for (std::size_t item = 0; item < catalog.items().size(); ++item)
    if (assembles(kind) ? catalog.findRecipe(kind, item) != nullptr : hasItemSetting(kind))
      items.push_back(item);
  return items;
}

} // namespace rush
