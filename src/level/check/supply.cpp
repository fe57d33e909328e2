#include "level/check/supply.h"

#include <fmt/format.h>

#include <set>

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

Supply::Supply(const Level& level, std::span<const Rack> racks, std::span<const IntakeSpell> spells)
    : level_(level), catalog_(*level.catalog), spells_(spells), recipes_(catalog_.items().size()) {
  for (const Recipe& recipe : catalog_.recipes()) recipes_[recipe.makes].push_back(&recipe);
  takeStock(racks);
  countMiners();
  // The first fuel has to be made with no power.
  if (level.floor.power) powerLack_ = "power";
  findMakeable();
  if (level.floor.power) {
    powerLack_ = lackForPower();
    if (powerLack_.empty()) findMakeable();
  }
  sortByIngredients();
}

void Supply::takeStock(std::span<const Rack> racks) {
  for (const Rack& rack : racks) {
    if (rack.count == 0) continue;
    owned_[static_cast<std::size_t>(rack.machine)] += rack.count;
    setTo_[{rack.machine, rack.item}] += rack.count;
  }
  carried_ = std::ranges::count(level_.solution, SolutionStep::Kind::Carry, &SolutionStep::kind) > 0;
  for (const SolidTile& solid : level_.floor.solids) {
    const std::optional<MachineKind> job = benchJob(solid.ground);
    if (job) hasBench_[static_cast<std::size_t>(*job)] = true;
    carried_ = carried_ || job || solid.ground == Ground::Counter;
  }
  for (const Placement& machine : level_.machines) {
    ++owned_[static_cast<std::size_t>(machine.kind)];
    if (machine.kind == MachineKind::Worker) doneByHand_[static_cast<std::size_t>(machine.job)] = true;
    if (machine.kind == MachineKind::Node) ++setTo_[{machine.kind, machine.item}];
    if (assembles(machine.kind)) ++setTo_[{machine.kind, machine.fixed ? machine.item : noItem}];
  }
}

void Supply::countMiners() {
  const FloorPlan& floor = level_.floor;
  deposited_.resize(catalog_.items().size());
  miners_.resize(deposited_.size());
  if (floor.deposits.empty()) return;
  enum class Spot : std::uint8_t { Free, Buried, FixedMiner };
  std::vector<Spot> spots(static_cast<std::size_t>(floor.width) * floor.height);
  const auto spot = [&](TilePos at) -> Spot& { return spots[at.y * floor.width + at.x]; };
  for (const SolidTile& solid : floor.solids) spot(solid.at) = Spot::Buried;
  std::int64_t movable = owned(MachineKind::Miner);
  for (const Placement& machine : level_.machines)
    if (machine.fixed && machine.kind == MachineKind::Miner) {
      spot(machine.at) = Spot::FixedMiner;
      --movable;
    }
  std::vector<std::int64_t> placed(miners_.size());
  for (const Deposit& deposit : floor.deposits) {
    deposited_[deposit.item] = true;
    deposit.area.forEach([&](TilePos at) {
      if (spot(at) == Spot::FixedMiner || (spot(at) == Spot::Free && placed[deposit.item]++ < movable))
        ++miners_[deposit.item];
    });
  }
}

std::string_view Supply::lackForPower() const {
  if (owned(MachineKind::Generator) == 0) return "generator to power it";
  bool fuel = false;
  for (std::size_t item = 0; item < makeable_.size(); ++item)
    fuel = fuel || (makeable_[item] && catalog_.items()[item].fuel > 0);
  if (!fuel) return "source of fuel that works before there is power";
  if (!canLoad()) return "arm to fuel its generator";
  return owned(MachineKind::Pylon) == 0 ? "pylon to bring it power" : "";
}

std::string_view Supply::lackFor(const Recipe& recipe) const {
  const MachineKind machine = recipe.machine;
  if (hasBench_[static_cast<std::size_t>(machine)]) return "";
  const bool byHand = doneByHand_[static_cast<std::size_t>(machine)];
  if (!byHand && owned(machine) == 0) return machineId(machine);
  if (assembles(machine)) {
    if (!setTo_.contains({machine, noItem}) && !setTo_.contains({machine, recipe.makes}))
      return machine == MachineKind::Silo ? "silo that can be set to it" : "assembler that can be set to it";
    if (!canLoad()) return "arm to load it";
  } else if (!hasBelts()) {
    return "belt for it to work on";
  }
  return byHand ? "" : powerLack_;
}

std::int64_t Supply::nodesFor(ItemId item) const {
  const auto setTo = [&](ItemId setting) {
    const auto found = setTo_.find({MachineKind::Node, setting});
    return found == setTo_.end() ? 0 : found->second;
  };
  return setTo(item) + setTo(noItem);
}

std::vector<std::int64_t> Supply::raw(std::optional<std::int64_t> ticks) const {
  const Rates& rates = catalog_.rates();
  std::vector<std::int64_t> counts(catalog_.items().size());
  for (std::size_t item = 0; item < counts.size(); ++item) {
    const std::int64_t miners = hasBelts() || canLoad() ? miners_[item] : 0;
    const std::int64_t nodes = hasBelts() ? nodesFor(static_cast<ItemId>(item)) : 0;
    counts[item] = capped(cappedProduct(miners, givenWithin(ticks, rates.minerTime)) +
                          cappedProduct(nodes, givenWithin(ticks, rates.nodeTime)));
  }
  if (canLoad())
    for (const StartingStock& stock : level_.floor.stocks)
      counts[stock.pile.item] = capped(counts[stock.pile.item] + stock.pile.count);
  if (!hasBelts() && !carried_) return counts;
  for (const auto& [intake, from, until, endedBy] : spells_) {
    const std::int64_t end = std::min(until, ticks.value_or(until));
    if (end < from) continue;
    const std::int64_t given =
        std::min(intake.count.value_or(plenty),
                 end == IntakeSpell::forever ? plenty : givenWithin(end - from, intake.every));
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
        if (recipes[index].machine != MachineKind::Silo) open.push_back(recipes[index].makes);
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

std::string Supply::whyNoSource(ItemId item) const {
  const std::string& id = catalog_.item(item).id;
  if (miners_[item] > 0)
    return fmt::format("the level has no belt or arm to take {} from its miner; add a rack of belts", id);
  if (deposited_[item])
    return fmt::format(
        "the level has no miner that can stand on its {} deposit; add a rack with one, and leave it room",
        id);
  if (nodesFor(item) > 0)
    return fmt::format("the level has no belt for its {} node; add a rack of belts", id);
  for (const IntakeSpell& spell : spells_)
    if (std::ranges::count(spell.plan.items, item) > 0)
      return hasBelts() || carried_
                 ? fmt::format("the intake runs out before its first {}; raise its count", id)
                 : fmt::format("the level has no belt for its {} intake; add a rack of belts", id);
  for (const StartingStock& stock : level_.floor.stocks)
    if (stock.pile.item == item)
      return fmt::format("the level has no arm to take {} out of its storage; add a rack of arms", id);
  for (const IntakePlan& intake : level_.floor.intakes)
    if (std::ranges::count(intake.items, item) > 0)
      return fmt::format("its {} intake is never open with that; add an <open> for it", id);
  return "";
}

std::string Supply::whyNot(ItemId item) const {
  // Follows the missing ingredients down, until they go round in a circle or the tale gets too long.
  constexpr std::size_t deepest = 12;
  std::string chain;
  for (std::set<ItemId> seen; seen.size() < deepest && seen.insert(item).second;) {
    const std::string& id = catalog_.item(item).id;
    if (const std::string reason = whyNoSource(item); !reason.empty()) return chain + reason;
    if (launches(item))
      return fmt::format("{}the silo launches each {} that it makes; add another way to get it", chain, id);

    const Recipe* best = nullptr;
    const auto promise = [&](const Recipe& recipe) {
      const bool supplied =
          std::ranges::all_of(recipe.needs, [&](ItemCount need) { return makeable_[need.item]; });
      return (supplied ? 2 : 0) + (lackFor(recipe).empty() ? 1 : 0);
    };
    for (const Recipe* recipe : recipes_[item])
      if (best == nullptr || promise(*recipe) > promise(*best)) best = recipe;
    if (best == nullptr)
      return fmt::format("{}no intake, deposit, node or recipe gives {}; add one that does", chain, id);
    if (const std::string_view lack = lackFor(*best); !lack.empty())
      return fmt::format(
          "{}{} comes from the {}, and the level has no {}; add one, in a rack or on the floor", chain, id,
          machineId(best->machine), lack);
    item = std::ranges::find_if(best->needs, [&](ItemCount need) { return !makeable_[need.item]; })->item;
    chain += fmt::format("{} needs {}, and ", id, catalog_.item(item).id);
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
