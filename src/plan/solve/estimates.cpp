#include "plan/solve/estimates.h"

namespace rush::solve {

/// Works out one item's table: where it first appears, and then Dijkstra's search for where it can be taken.
class Estimates::Filling {
public:
  Filling(Estimates& estimates, ItemId item, std::int64_t count)
      : all_(estimates), board_(estimates.board_), hall_(board_.hall()), item_(item), count_(count) {}

  Table run() {
    const bool loose = std::ranges::count(all_.loose_, item_) > 0;
    const std::span<const Recipe* const> ways = all_.cookbook_.waysTo(item_);
    std::vector<std::vector<const Table*>> ingredients;
    for (const Recipe* recipe : ways.first(loose ? 0 : ways.size()))
      ingredients.push_back(all_.ofIngredients(*recipe, count_));

    table_ = {hall_.area(), {}};
    const bool fromNodes = all_.cookbook_.comesFromNodes(item_);
    hall_.area().forEach([&](TilePos at) {
      if (isSolid(hall_[at].ground) || all_.stop_) return;
      seedSources(at, fromNodes);
      for (std::size_t way = 0; way < ingredients.size(); ++way) seedRecipe(*ways[way], ingredients[way], at);
    });
    while (!open_.empty() && !all_.stop_) {
      const auto [cost, at] = open_.pop();
      if (cost == table_[at].onBelt) spread(at, cost);
    }
    return std::move(table_);
  }

private:
  Cost priceOf(MachineKind kind, TilePos at, Facing way = Facing::North, ItemId setting = noItem) const {
    return board_.price({.kind = kind, .at = at, .facing = way, .item = setting}, item_, Mix::Anything);
  }

  void putOnBelt(TilePos at, Cost cost) {
    if (cost >= table_[at].onBelt) return;
    table_.edit(at).onBelt = cost;
    open_.push(cost, at);
  }

  void enter(TilePos at, Cost cost) {
    if (cost >= table_[at].entered || !board_.admits(at, item_, Mix::Anything)) return;
    table_.edit(at).entered = cost;
    putOnBelt(at, cost);
  }

  void putBehind(TilePos at, Cost cost) {
    if (cost >= table_[at].behind) return;
    table_.edit(at).behind = cost;
    for (const Facing way : allFacings)
      enter(step(at, way, 2), cost + priceOf(MachineKind::Arm, step(at, way), way, item_));
  }

  void seedSources(TilePos at, bool fromNodes) {
    if (const Board::Claim* claim = board_.claimAt(at);
        claim && claim->looseEnd != noPart && claim->out == item_)
      putOnBelt(at, 0);
    if (hall_[at].ground == Ground::Intake) enter(at, board_.priceOfIntake(at, item_, count_, Mix::Anything));
    putBehind(at, board_.priceOfStored(at, item_, count_));
    for (const Facing way : allFacings) {
      if (hall_[at].deposit == item_) {
        const Cost cost = priceOf(MachineKind::Miner, at, way) +
                          board_.priceOfWork({.kind = MachineKind::Miner, .at = at}, nullptr, count_);
        enter(step(at, way), cost);
        putBehind(at, cost);
      }
      if (fromNodes)
        enter(step(at, way), priceOf(MachineKind::Node, at, way, item_) +
                                 board_.priceOfWork({.kind = MachineKind::Node, .at = at}, nullptr, count_));
    }
  }

  void seedRecipe(const Recipe& recipe, std::span<const Table* const> tables, TilePos at) {
    if (isLineRobot(recipe.machine)) {
      const Costs& costs = (*tables[0])[at];
      const Board::Claim* claim = board_.claimAt(at);
      if (costs.onBelt >= never || (claim != nullptr && claim->looseEnd != noPart)) return;
      const Cost before = std::min(costs.entered, costs.onBelt + board_.tastes().stacking);
      Cost least = never;
      forEachRobot(board_, recipe, at, count_,
                   [&](const Placement&, Cost price) { least = std::min(least, price); });
      putOnBelt(at, before + least);
    } else if (recipe.machine == MachineKind::Combiner) {
      seedCombiner(recipe, tables, at);
    } else if (recipe.machine == MachineKind::Assembler) {
      const Placement assembler{.kind = recipe.machine, .at = at, .item = item_};
      const Cost price = board_.price(assembler, item_);
      if (price >= never) return;
      putBehind(at, price + board_.priceOfWork(assembler, &recipe, count_) +
                        all_.dock(assembler, recipe, tables, [](TilePos) { return false; }).cost);
    }
  }

  void seedCombiner(const Recipe& recipe, std::span<const Table* const> tables, TilePos at) {
    const auto from = [&](std::size_t slot, Facing side) {
      return all_.picked(*tables[slot], recipe.needs[slot].item, step(at, side), opposite(side));
    };
    for (const Facing side : {Facing::North, Facing::East}) {
      const Cost pair =
          std::min(from(0, side) + from(1, opposite(side)), from(1, side) + from(0, opposite(side)));
      if (pair >= never) continue;
      const Cost work = board_.priceOfWork({.kind = recipe.machine, .at = at}, &recipe, count_);
      for (const Facing way : {leftOf(side), rightOf(side)})
        enter(step(at, way), pair + work + priceOf(recipe.machine, at, opposite(way)));
    }
  }

  void spread(TilePos at, Cost cost) {
    const Cost entered = table_[at].entered;
    const bool stays = !board_.alters(at, item_);
    if (const Placement* trunk = board_.machineAt(at); stays && trunk != nullptr && isBelt(trunk->kind))
      for (const Facing way : {leftOf(trunk->facing), rightOf(trunk->facing)})
        enter(step(at, way), cost + priceOf(MachineKind::Belt, at, trunk->facing));
    for (const Facing way : allFacings) {
      if (stays) enter(step(at, way), cost + priceOf(MachineKind::Belt, at, way));
      if (board_.knows(MachineKind::Splitter) || board_.knows(MachineKind::Switch))
        enter(step(at, way), entered + priceOfSplitter(at, way));
      if (board_.knows(MachineKind::Tunnel)) dig(at, way, entered);
    }
    if (!board_.knows(MachineKind::Arm)) return;
    putBehind(at, all_.picked(table_, item_, at, Facing::North));
    if (board_.knows(MachineKind::Storage)) putBehind(at, entered + priceOf(MachineKind::Storage, at));
  }

  Cost priceOfSplitter(TilePos at, Facing way) const {
    const Placement* there = board_.machineAt(at);
    if (there != nullptr && isJunction(there->kind) && there->facing != opposite(way))
      return board_.price(*there, item_, Mix::Anything);
    return priceOf(MachineKind::Splitter, at, way);
  }

  void dig(TilePos at, Facing way, Cost entered) {
    for (int span = 1; span <= hall_.rates().tunnelGap + 1; ++span) {
      const TilePos beyond = step(at, way, span + 1);
      if (entered >= table_[beyond].entered) continue;
      const Placement tunnel{MachineKind::Tunnel, at, way, static_cast<std::uint8_t>(span)};
      enter(beyond, entered + board_.price(tunnel, item_, Mix::Anything));
    }
  }

  Estimates& all_;
  const Board& board_;
  const Hall& hall_;
  ItemId item_;
  std::int64_t count_;
  Table table_;
  TileQueue open_;
};

const Estimates::Table& Estimates::of(ItemId item, std::int64_t count) {
  if (const auto found = tables_.find(item); found != tables_.end()) return found->second;
  Table table = Filling(*this, item, count).run();
  return tables_[item] = std::move(table);
}

std::vector<const Estimates::Table*> Estimates::ofIngredients(const Recipe& recipe, std::int64_t products) {
  std::vector<const Table*> tables(recipe.needs.size());
  for (std::size_t slot = 0; slot < tables.size(); ++slot) tables[slot] = &of(recipe, slot, products);
  return tables;
}

Cost Estimates::picked(const Table& table, ItemId item, TilePos at, Facing way) const {
  if (table[at].onBelt >= never || board_.alters(at, item)) return never;
  return std::min(table[at].onBelt +
                      board_.price(board_.asItStands({.at = at, .facing = way}), item, Mix::Anything),
                  never);
}

Cost Estimates::loaded(const Table& table, ItemId item, Dock dock) const {
  const Cost behind = table[step(dock.at, opposite(dock.way))].behind;
  if (behind >= never) return never;
  const Placement arm{.kind = MachineKind::Arm, .at = dock.at, .facing = dock.way, .item = item};
  return std::min(behind + board_.price(arm, item), never);
}

Estimates::Docking Estimates::assign(const Recipe& recipe, std::span<const Table* const> tables,
                                     std::span<const Dock> docks) const {
  std::array<std::array<Cost, mostDocks>, mostIngredients> costs{};
  for (std::size_t slot = 0; slot < tables.size(); ++slot)
    for (std::size_t dock = 0; dock < docks.size(); ++dock)
      costs[slot][dock] = loaded(*tables[slot], recipe.needs[slot].item, docks[dock]);

  // Each ingredient has a turn at choosing first.
  Docking best;
  for (std::size_t first = 0; first < tables.size() && !docks.empty(); ++first) {
    Docking docking{.cost = 0};
    std::array<bool, mostDocks> taken{};
    for (std::size_t turn = 0; turn < tables.size(); ++turn) {
      const std::size_t slot = (first + turn) % tables.size();
      std::size_t chosen = 0;
      const auto costOf = [&](std::size_t dock) { return taken[dock] ? never : costs[slot][dock]; };
      for (std::size_t dock = 1; dock < docks.size(); ++dock)
        if (costOf(dock) < costOf(chosen)) chosen = dock;
      docking.cost += costOf(chosen);
      docking.docks[slot] = docks[chosen];
      // An arm that is bolted down may have to bring several.
      const Placement* there = board_.machineAt(docks[chosen].at);
      taken[chosen] = there == nullptr || !there->fixed;
    }
    if (docking.cost < best.cost) best = docking;
  }
  return best;
}

} // namespace rush::solve
