#include "plan/generate/commission.h"

#include "base/text.h"

#include <map>

namespace rush::generate {
namespace {

using solve::allKinds;

constexpr std::array<int, 10> effortByDifficulty{1, 2, 3, 4, 6, 7, 9, 11, 13, 16};
constexpr int effortOfPower = 2;
constexpr int triesWithOneCatalog = 12;

int firstDifficultyOf(MachineKind kind) {
  return isLineRobot(kind) ? 1 : kind == MachineKind::Combiner ? 3 : kind == MachineKind::Assembler ? 5 : 9;
}

int armsFor(const Recipe& recipe) {
  if (!assembles(recipe.machine)) return 0;
  return static_cast<int>(recipe.needs.size()) + (recipe.machine == MachineKind::Silo ? 0 : 1);
}

int effortOfStep(const Recipe& recipe) {
  return isLineRobot(recipe.machine) ? 1 : 2 + armsFor(recipe) / 2 + 2 * footprintRadius(recipe.machine);
}

/// The products, and the recipe for each item that is made in the hall. All other ingredients come in.
class RecipeCut {
public:
  RecipeCut(const Catalog& catalog, int difficulty, int budget, Dice& dice)
      : catalog_(catalog), difficulty_(difficulty), budget_(budget), dice_(dice) {}

  const std::vector<ItemId>& products() const { return products_; }

  /// Visits the item and all that goes into it, with a null recipe for what comes in.
  template <class Visit>
  void walk(ItemId item, std::int64_t count, const Visit& visit) const {
    const auto found = made_.find(item);
    const Recipe* recipe = found == made_.end() ? nullptr : found->second;
    visit(item, count, recipe);
    if (recipe == nullptr) return;
    for (const ItemCount& need : recipe->needs) walk(need.item, count * need.count, visit);
  }

  int effortFor(ItemId product) const {
    int sum = 0;
    walk(product, 1, [&](ItemId, std::int64_t, const Recipe* recipe) {
      if (recipe != nullptr) sum += effortOfStep(*recipe);
    });
    return sum;
  }

  int effort() const {
    int sum = 0;
    for (const ItemId product : products_) sum += effortFor(product);
    return sum;
  }

  // These return whether it fitted the budget.
  bool addProduct(ItemId item) {
    if (item == noItem || made_.contains(item)) return false;
    products_.push_back(item);
    if (make(item)) return true;
    products_.pop_back();
    return false;
  }

  bool makeAnIngredient() {
    std::vector<ItemId> given;
    for (const ItemId product : products_)
      walk(product, 1, [&](ItemId item, std::int64_t, const Recipe* recipe) {
        if (recipe == nullptr) given.push_back(item);
      });
    dice_.shuffle(given);
    return std::ranges::any_of(given, [&](ItemId item) { return make(item); });
  }

private:
  bool make(ItemId item) {
    std::vector<const Recipe*> ways;
    for (const Recipe& recipe : catalog_.recipes())
      if (recipe.makes == item && firstDifficultyOf(recipe.machine) <= difficulty_) ways.push_back(&recipe);
    if (ways.empty()) return false;
    made_[item] = dice_.pick(ways);
    if (effort() <= budget_) return true;
    made_.erase(item);
    return false;
  }

  const Catalog& catalog_;
  int difficulty_;
  int budget_;
  Dice& dice_;
  std::vector<ItemId> products_;
  std::map<ItemId, const Recipe*> made_;
};

/// Nothing if the budget cannot be spent on this trade's products.
std::optional<RecipeCut> cutRecipes(const Commission& commission, int budget, Dice& dice) {
  const Catalog& catalog = *commission.catalog;
  const std::vector<std::string_view> products = splitWords(commission.trade->products);
  const std::size_t mostProducts = commission.difficulty < 2 ? 1 : commission.difficulty < 7 ? 2 : 3;
  RecipeCut cut(catalog, commission.difficulty, budget, dice);
  const auto addAnyProduct = [&] {
    return cut.products().size() < mostProducts && cut.addProduct(catalog.findItem(dice.pick(products)));
  };
  if (commission.novelty != nullptr ? !cut.addProduct(catalog.findItem(commission.novelty->id()))
                                    : !addAnyProduct())
    return std::nullopt;
  while ((dice.oneIn(5) && addAnyProduct()) || cut.makeAnIngredient() || addAnyProduct()) {
  }
  if (cut.effort() < budget - budget / 8) return std::nullopt;
  return cut;
}

/// As many as the line makes in so many seconds, if its materials come in every two.
std::int64_t countFor(const RecipeCut& cut, ItemId product, int seconds) {
  std::int64_t period = 1;
  cut.walk(product, 1, [&](ItemId, std::int64_t count, const Recipe* recipe) {
    period = std::max(period, count * (recipe != nullptr ? recipe->time : 2 * ticksPerSecond));
  });
  return std::max<std::int64_t>(std::int64_t{seconds} * ticksPerSecond / period, 2);
}

void writeOrders(Commission& commission, const RecipeCut& cut, Dice& dice) {
  std::vector<ItemId> products = cut.products();
  // The hardest makes the finale.
  std::ranges::stable_sort(products, {}, [&](ItemId product) { return cut.effortFor(product); });
  for (const ItemId product : products) {
    if (commission.orders.empty() || (commission.difficulty >= 4 && !dice.oneIn(3)))
      commission.orders.emplace_back();
    commission.orders.back().push_back({product, 0});
  }
  for (std::vector<ItemCount>& lines : commission.orders)
    for (ItemCount& line : lines) {
      const int seconds = dice.between(12, 18) + 2 * commission.difficulty;
      line.count = countFor(cut, line.item, commission.orders.size() > 1 ? seconds * 2 / 3 : seconds);
    }
}

void listMaterials(Commission& commission, const RecipeCut& cut) {
  std::vector<Material>& materials = commission.materials;
  materials.clear();
  for (std::size_t order = 0; order < commission.orders.size(); ++order)
    for (const ItemCount& line : commission.orders[order])
      cut.walk(line.item, line.count, [&](ItemId item, std::int64_t count, const Recipe* recipe) {
        if (recipe != nullptr) return;
        auto material = std::ranges::find(materials, item, &Material::item);
        if (material == materials.end())
          material = materials.insert(material, {.item = item, .firstOrder = order});
        material->needed += count;
        ++material->uses;
      });
}

/// With `moved`, a machine serves one order after another.
solve::ByKind<int> countMachines(const Commission& commission, const RecipeCut& cut, bool moved) {
  solve::ByKind<int> all;
  for (const std::vector<ItemCount>& lines : commission.orders) {
    solve::ByKind<int> own;
    for (const ItemCount& line : lines)
      cut.walk(line.item, 1, [&](ItemId, std::int64_t, const Recipe* recipe) {
        if (recipe == nullptr) return;
        ++own[recipe->machine];
        own[MachineKind::Arm] += armsFor(*recipe);
      });
    for (const MachineKind kind : allKinds)
      all[kind] = moved ? std::max(all[kind], own[kind]) : all[kind] + own[kind];
  }
  return all;
}

int lineRobotsOf(const Commission& commission) {
  int robots = 0;
  for (const MachineKind kind : allKinds) robots += isLineRobot(kind) ? commission.machines[kind] : 0;
  return robots;
}

bool canPinch(Pinch pinch, const Commission& commission, const RecipeCut& cut) {

  const bool simple = commission.orders.size() == 1 && commission.orders[0].size() == 1;
  const bool limited = commission.isShortOf(Pinch::Supply) || commission.isShortOf(Pinch::Doors) ||
                       commission.isShortOf(Pinch::Time) || commission.isShortOf(Pinch::Hands);
  switch (pinch) {
  case Pinch::Space:
  case Pinch::Belts: return true;
  case Pinch::Supply:
    return simple && !limited &&
           std::ranges::all_of(commission.materials, [](const Material& one) { return one.uses == 1; });
  case Pinch::Hands: return lineRobotsOf(commission) >= 2 && !limited && !commission.isShortOf(Pinch::Robots);

  case Pinch::Doors: return commission.difficulty >= 4 && commission.materials.size() >= 2 && !limited;
  case Pinch::Robots:
    return !commission.isShortOf(Pinch::Hands) &&
           countMachines(commission, cut, true).values != commission.machines.values;
  case Pinch::Patience: return commission.difficulty >= 3;
  case Pinch::Time:
  case Pinch::Power: break;
  }
  return false;
}

void addPinches(Commission& commission, const RecipeCut& cut, Dice& dice) {
  using enum Pinch;
  // Those that seldom fit have more lots.
  std::vector lots{Space, Belts, Supply, Supply, Hands, Doors, Doors, Robots, Robots, Robots, Patience};
  dice.shuffle(lots);
  const std::size_t wanted = commission.difficulty < 5 ? 1 : commission.difficulty < 9 ? 2 : 3;
  for (const Pinch pinch : lots)
    if (commission.pinches.size() < wanted && !commission.isShortOf(pinch) &&
        canPinch(pinch, commission, cut))
      commission.pinches.push_back(pinch);

  if (commission.isShortOf(Robots)) commission.machines = countMachines(commission, cut, true);
  for (std::vector<ItemCount>& lines : commission.orders)
    for (ItemCount& line : lines) {
      if (commission.isShortOf(Time)) line.count *= 3;
      if (commission.isShortOf(Hands)) line.count = 2 + line.count / 4;
    }
  listMaterials(commission, cut);
}

/// A trade, with or without one of its novelties, and the pinches that take effort of their own.
Commission chooseTrade(int difficulty, Dice& dice) {
  std::vector<const Trade*> fitting;
  for (const Trade& trade : trades())
    if (difficulty >= trade.leastDifficulty && difficulty <= trade.mostDifficulty) fitting.push_back(&trade);
  Commission commission{.difficulty = difficulty, .trade = dice.pick(fitting)};
  if (dice.oneIn(2)) commission.novelty = &dice.pick(commission.trade->novelties);
  commission.catalog = catalogWith(commission.novelty);
  if (difficulty >= 6 && dice.oneIn(3)) commission.pinches.push_back(Pinch::Power);
  if (difficulty >= 2 && difficulty < 6 && dice.oneIn(5)) commission.pinches.push_back(Pinch::Time);
  return commission;
}

} // namespace

Commission chooseCommission(int difficulty, Dice& dice) {
  for (;;) {
    const Commission begun = chooseTrade(difficulty, dice);
    const int budget = effortByDifficulty.at(difficulty - 1);
    const bool lanes = begun.isShortOf(Pinch::Time);
    const int forPinch = lanes ? (budget + 1) / 2 : begun.isShortOf(Pinch::Power) ? effortOfPower : 0;
    for (int tries = 0; tries < triesWithOneCatalog; ++tries) {
      const std::optional<RecipeCut> cut = cutRecipes(begun, budget - forPinch, dice);
      if (!cut) continue;
      Commission commission = begun;
      commission.effort = cut->effort() + forPinch;
      writeOrders(commission, *cut, dice);
      listMaterials(commission, *cut);
      if (std::ssize(commission.materials) > 2 + difficulty / 3) continue;
      commission.machines = countMachines(commission, *cut, false);
      if (lanes && (cut->products().size() > 1 || lineRobotsOf(commission) < cut->effort())) continue;
      addPinches(commission, *cut, dice);
      return commission;
    }
  }
}

} // namespace rush::generate
