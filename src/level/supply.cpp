#include "level/supply.h"

#include <fmt/format.h>

namespace rush {
namespace {

std::int64_t capped(std::int64_t count) { return std::min(count, Supply::plenty); }

std::int64_t cappedProduct(std::int64_t a, std::int64_t b) {
  return b != 0 && a > Supply::plenty / b ? Supply::plenty : a * b;
}

/// One at once, and one more after each period.
std::int64_t givenWithin(std::optional<std::int64_t> ticks, Tick period) {
  return ticks ? *ticks / period + 1 : Supply::plenty;
}

} // namespace

Supply::Supply(const Level& level) : level_(level), catalog_(*level.catalog) {
  takeStock();
  findMakeable();
  if (level.floor.power) {
    // Fuel that takes power to make is given the benefit of the doubt.
    bool fuel = false;
    for (std::size_t item = 0; item < makeable_.size(); ++item)
      fuel = fuel || (makeable_[item] && catalog_.items()[item].fuel > 0);
    hasPower_ = fuel && owned(MachineKind::Generator) > 0;
    if (!hasPower_) findMakeable();
  }
  sortByIngredients();
}

void Supply::takeStock() {
  for (const Rack& rack : level_.racks) {
    owned_[static_cast<std::size_t>(rack.machine)] += rack.count;
    setTo_[{rack.machine, rack.item}] += rack.count;
  }
  for (const Placement& machine : level_.machines) {
    ++owned_[static_cast<std::size_t>(machine.kind)];
    if (machine.kind == MachineKind::Worker) doneByHand_[static_cast<std::size_t>(machine.job)] = true;
    if (machine.kind == MachineKind::Node) ++setTo_[{machine.kind, machine.item}];
    if (assembles(machine.kind)) ++setTo_[{machine.kind, machine.fixed ? machine.item : noItem}];
  }
  depositTiles_.resize(catalog_.items().size());
  for (const Deposit& deposit : level_.floor.deposits)
    deposit.area.forEach([&](TilePos) { ++depositTiles_[deposit.item]; });
}

std::string_view Supply::lackFor(const Recipe& recipe) const {
  const MachineKind machine = recipe.machine;
  if (doneByHand_[static_cast<std::size_t>(machine)]) return "";
  if (owned(machine) == 0) return machineId(machine);
  if (assembles(machine)) {
    if (!setTo_.contains({machine, noItem}) && !setTo_.contains({machine, recipe.makes}))
      return machine == MachineKind::Silo ? "silo that can be set to it" : "assembler that can be set to it";
    if (owned(MachineKind::Arm) == 0) return "arm to load it";
  }
  return hasPower_ || machine == MachineKind::Silo ? "" : "generator with fuel to power it";
}

std::vector<std::int64_t> Supply::raw(std::optional<std::int64_t> ticks) const {
  const Rates& rates = catalog_.rates();
  const auto nodesOf = [&](ItemId item) {
    const auto found = setTo_.find({MachineKind::Node, item});
    return found == setTo_.end() ? 0 : found->second;
  };
  std::vector<std::int64_t> counts(catalog_.items().size());
  for (std::size_t item = 0; item < counts.size(); ++item) {
    const std::int64_t miners = std::min(owned(MachineKind::Miner), depositTiles_[item]);
    const std::int64_t nodes = nodesOf(static_cast<ItemId>(item)) + nodesOf(noItem);
    counts[item] = capped(cappedProduct(miners, givenWithin(ticks, rates.minerTime)) +
                          cappedProduct(nodes, givenWithin(ticks, rates.nodeTime)));
  }
  if (owned(MachineKind::Belt) + owned(MachineKind::FastBelt) == 0) return counts;
  for (const IntakePlan& intake : level_.floor.intakes) {
    const std::int64_t given = std::min(intake.count.value_or(plenty), givenWithin(ticks, intake.every));
    const auto cycle = static_cast<std::int64_t>(intake.items.size());
    for (std::int64_t turn = 0; turn < cycle; ++turn) {
      std::int64_t& count = counts[intake.items[turn]];
      count = capped(count + (given == plenty ? plenty : (given + cycle - 1 - turn) / cycle));
    }
  }
  return counts;
}

void Supply::findMakeable() {
  const std::vector<std::int64_t> sources = raw(std::nullopt);
  const std::vector<Recipe>& recipes = catalog_.recipes();
  makeable_.assign(sources.size(), false);
  ways_.assign(sources.size(), {});
  std::vector<std::vector<std::size_t>> usedIn(sources.size());
  std::vector<std::size_t> missing(recipes.size());
  for (std::size_t index = 0; index < recipes.size(); ++index) {
    if (!lackFor(recipes[index]).empty()) continue;
    missing[index] = recipes[index].needs.size();
    for (const ItemCount& need : recipes[index].needs) usedIn[need.item].push_back(index);
  }
  std::vector<std::size_t> open;
  for (std::size_t item = 0; item < sources.size(); ++item)
    if (sources[item] > 0) open.push_back(item);
  while (!open.empty()) {
    const std::size_t item = open.back();
    open.pop_back();
    if (makeable_[item]) continue;
    makeable_[item] = true;
    for (const std::size_t index : usedIn[item])
      if (--missing[index] == 0) {
        ways_[recipes[index].makes].push_back(&recipes[index]);
        open.push_back(recipes[index].makes);
      }
  }
}

void Supply::sortByIngredients() {
  std::vector<std::vector<ItemId>> products(ways_.size());
  std::vector<std::size_t> unsorted(ways_.size());
  for (std::size_t item = 0; item < ways_.size(); ++item) {
    for (const Recipe* recipe : ways_[item])
      for (const ItemCount& need : recipe->needs) {
        products[need.item].push_back(recipe->makes);
        ++unsorted[item];
      }
    if (makeable_[item] && unsorted[item] == 0) sorted_.push_back(static_cast<ItemId>(item));
  }
  for (std::size_t next = 0; next < sorted_.size(); ++next)
    for (const ItemId product : products[sorted_[next]])
      if (--unsorted[product] == 0) sorted_.push_back(product);
}

bool Supply::launches(ItemId item) const {
  return std::ranges::find(ways_[item], MachineKind::Silo, &Recipe::machine) != ways_[item].end();
}

std::string Supply::whyNot(ItemId item) const {
  // Follows the missing ingredients down, for a bounded way since recipes may go round in a circle.
  constexpr int deepest = 12;
  std::string chain;
  for (int depth = 0; depth < deepest; ++depth) {
    const std::string& id = catalog_.item(item).id;
    if (depositTiles_[item] > 0)
      return fmt::format("{}the level has no miner for its {} deposit; add a rack with one", chain, id);
    for (const IntakePlan& intake : level_.floor.intakes)
      if (std::ranges::find(intake.items, item) != intake.items.end())
        return intake.count && owned(MachineKind::Belt) + owned(MachineKind::FastBelt) > 0
                   ? fmt::format("{}the intake runs out before its first {}; raise its count", chain, id)
                   : fmt::format("{}the level has no belt for its {} intake; add a rack of belts", chain, id);

    const Recipe* best = nullptr;
    const auto promise = [&](const Recipe& recipe) {
      const bool supplied =
          std::ranges::all_of(recipe.needs, [&](ItemCount need) { return canMake(need.item); });
      return (supplied ? 2 : 0) + (lackFor(recipe).empty() ? 1 : 0);
    };
    for (const Recipe& recipe : catalog_.recipes())
      if (recipe.makes == item && (best == nullptr || promise(recipe) > promise(*best))) best = &recipe;
    if (best == nullptr)
      return fmt::format("{}no intake, deposit, node or recipe gives {}; add one that does", chain, id);
    if (const std::string_view lack = lackFor(*best); !lack.empty())
      return fmt::format(
          "{}{} comes from the {}, and the level has no {}; add one, in a rack or on the floor", chain, id,
          machineId(best->machine), lack);
    item = std::ranges::find_if(best->needs, [&](ItemCount need) { return !canMake(need.item); })->item;
    chain += fmt::format("{} needs {}, and ", id, catalog_.item(item).id);
    if (best->makes == item) break;
  }
  return chain + "no source starts that chain; add an intake for one of its items";
}

std::optional<Supply::Shortage> Supply::shortage(std::vector<std::int64_t> wanted,
                                                 std::optional<std::int64_t> ticks) const {
  const std::vector<std::int64_t> sources = raw(ticks);
  // The most of each item if everything went into it alone.
  std::vector<std::int64_t> most(sources.size(), plenty);
  for (const ItemId item : sorted_) {
    most[item] = sources[item];
    for (const Recipe* recipe : ways_[item]) {
      std::int64_t batches = plenty;
      const bool twins = recipe->needs.size() == 2 && recipe->needs[0].item == recipe->needs[1].item;
      for (const ItemCount& need : recipe->needs)
        if (most[need.item] < plenty) batches = std::min(batches, most[need.item] / (twins ? 2 : need.count));
      most[item] = capped(most[item] + cappedProduct(batches, recipe->count));
    }
  }
  // Where there is one way to make an item, the need for it is a need for its ingredients.
  for (auto item = sorted_.end(); item != sorted_.begin();) {
    --item;
    if (wanted[*item] <= sources[*item]) continue;
    if (ways_[*item].size() == 1) {
      const Recipe& recipe = *ways_[*item].front();
      const std::int64_t batches = (wanted[*item] - sources[*item] + recipe.count - 1) / recipe.count;
      for (const ItemCount& need : recipe.needs)
        wanted[need.item] = capped(wanted[need.item] + cappedProduct(batches, need.count));
    } else if (wanted[*item] > most[*item]) {
      return Shortage{*item, wanted[*item], most[*item]};
    }
  }
  return std::nullopt;
}

} // namespace rush
