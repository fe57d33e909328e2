#include "plan/solve/cookbook.h"

namespace rush::solve {
namespace {

constexpr int largestSize = 1 << 20;
constexpr std::int64_t mostIngredientsCounted = 1 << 24;
/// Each takes a search for a cycle.
constexpr int mostOtherWays = 500;

ByKind<bool> kindsAtHand(const Hall& hall) {
  ByKind<bool> atHand;
  for (const MachineKind kind : allKinds) atHand[kind] = hall.owned(kind) > 0;
  for (const Placement& machine : hall.standing().machines()) atHand[jobOf(machine)] = true;
  return atHand;
}

} // namespace

Cookbook::Cookbook(const Hall& hall)
    : ways_(hall.catalog().items().size()), sizes_(ways_.size()), fromNodes_(ways_.size()),
      mixed_(ways_.size()) {
  const std::vector<Recipe>& recipes = hall.catalog().recipes();
  const ByKind<bool> atHand = kindsAtHand(hall);
  std::vector<std::vector<std::size_t>> uses(ways_.size());
  std::vector<std::size_t> lacking(recipes.size());
  for (std::size_t index = 0; index < recipes.size(); ++index) {
    if (!atHand[recipes[index].machine]) continue;
    lacking[index] = recipes[index].needs.size();
    for (const ItemCount& need : recipes[index].needs) uses[need.item].push_back(index);
  }

  std::vector<const Recipe*> otherWays;
  std::vector<ItemId> known = findSources(hall);
  for (std::size_t next = 0; next < known.size(); ++next) {
    if (hall.catalog().item(known[next]).fuel > 0) fuels_.push_back(known[next]);
    for (const std::size_t index : uses[known[next]]) {
      const Recipe& recipe = recipes[index];
      if (--lacking[index] > 0) continue;
      if (isLineRobot(recipe.machine) && mixed_[known[next]]) mixed_[recipe.makes] = true;
      int& size = sizes_[recipe.makes];
      (size > 0 ? otherWays : ways_[recipe.makes]).push_back(&recipe);
      if (size > 0) continue;
      size = 1;
      for (const ItemCount& need : recipe.needs) size = std::min(size + sizes_[need.item], largestSize);
      known.push_back(recipe.makes);
    }
  }
  otherWays.resize(std::min<std::size_t>(otherWays.size(), mostOtherWays));
  for (const Recipe* recipe : otherWays) {
    std::vector<ItemId> ingredients;
    for (const ItemCount& need : recipe->needs) ingredients.push_back(need.item);
    if (!involvedIn(ingredients)[recipe->makes]) ways_[recipe->makes].push_back(recipe);
  }
}

std::vector<ItemId> Cookbook::findSources(const Hall& hall) {
  const FloorPlan& floor = hall.level().floor;
  for (const IntakePlan& intake : floor.intakes)
    for (const ItemId item : intake.items) {
      if (hall.intakeAt(intake.at) == nullptr) break;
      sizes_[item] = 1;
      if (item != intake.items[0]) mixed_[item] = mixed_[intake.items[0]] = true;
    }
  for (const StartingStock& stock : floor.stocks) sizes_[stock.pile.item] = 1;
  if (kindsAtHand(hall)[MachineKind::Miner])
    for (const Deposit& deposit : floor.deposits) sizes_[deposit.item] = 1;
  for (const Placement& machine : hall.standing().machines())
    if (machine.kind == MachineKind::Node && machine.item != noItem) fromNodes_[machine.item] = true;
  for (const Rack& rack : hall.racks(MachineKind::Node))
    if (rack.item == noItem)
      fromNodes_.assign(fromNodes_.size(), true);
    else
      fromNodes_[rack.item] = true;

  std::vector<ItemId> sources;
  for (std::size_t item = 0; item < sizes_.size(); ++item) {
    if (fromNodes_[item]) sizes_[item] = 1;
    if (sizes_[item] > 0) sources.push_back(static_cast<ItemId>(item));
  }
  return sources;
}

std::vector<bool> Cookbook::involvedIn(std::vector<ItemId> products) const {
  std::vector<bool> involved(ways_.size());
  while (!products.empty()) {
    const ItemId item = products.back();
    products.pop_back();
    if (involved[item]) continue;
    involved[item] = true;
    for (const Recipe* recipe : ways_[item])
      for (const ItemCount& need : recipe->needs) products.push_back(need.item);
  }
  return involved;
}

std::size_t Cookbook::countInvolved(const std::vector<ItemId>& products) const {
  const std::vector<bool> involved = involvedIn(products);
  return std::count(involved.begin(), involved.end(), true);
}

std::int64_t ingredientsFor(const Recipe& recipe, std::size_t slot, std::int64_t products) {
  const std::int64_t batches = (products + recipe.count - 1) / recipe.count;
  return std::min(batches * recipe.needs[slot].count, mostIngredientsCounted);
}

} // namespace rush::solve
