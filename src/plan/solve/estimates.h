#pragma once

#include "plan/solve/board.h"
#include "plan/solve/cookbook.h"

#include "plan/solve/stop.h"
#include <map>

namespace rush::solve {

/// The least that it costs to have an item on each tile, with all that goes into making it, if the lines
/// that do so could run through each other. This is what lets the router place a machine before its
/// suppliers.
class Estimates {
public:
  /// None includes the price of a belt on the tile itself.
  struct Costs {
    Cost entered = never; ///< onto a belt here
    Cost onBelt = never;  ///< likewise, or made here by a robot
    Cost behind = never;  ///< for an arm to take
  };
  using Table = Grid<Costs>;

  /// Where an arm stands and faces.
  struct Dock {
    TilePos at;
    Facing way = Facing::North;
  };
  struct Docking {
    Cost cost = never;
    std::array<Dock, mostIngredients> docks; ///< by ingredient
  };

  /// Items that loose ends carry are not made anew.
  Estimates(const Board& board, const Cookbook& cookbook, std::vector<ItemId> loose, Stop& stop)
      : board_(board), cookbook_(cookbook), loose_(std::move(loose)), stop_(stop) {}

  /// The count is that of the first call.
  const Table& of(ItemId item, std::int64_t count);
  /// Of an ingredient.
  const Table& of(const Recipe& recipe, std::size_t slot, std::int64_t products) {
    return of(recipe.needs[slot].item, ingredientsFor(recipe, slot, products));
  }

  /// With the belt, which faces `way` unless one is there.
  Cost picked(const Table& table, ItemId item, TilePos at, Facing way) const;
  /// With the arm.
  Cost loaded(const Table& table, ItemId item, Dock dock) const;
  /// The best arms for an assembler or silo, on tiles that are not `taken`.
  template <class Taken>
  Docking dock(const Placement& machine, const Recipe& recipe, std::span<const Table* const> tables,
               Taken taken) const {
    std::array<Dock, mostDocks> docks;
    std::size_t count = 0;
    forEachDock(machine, [&](Dock one) {
      if (!taken(one.at) && !taken(step(one.at, opposite(one.way)))) docks[count++] = one;
    });
    return assign(recipe, tables, std::span(docks).first(count));
  }
  std::vector<const Table*> ofIngredients(const Recipe& recipe, std::int64_t products);

  template <class Visit>
  static void forEachDock(const Placement& machine, Visit visit) {
    const int radius = footprintRadius(machine.kind);
    for (const Facing side : allFacings)
      for (int aside = -radius; aside <= radius; ++aside)
        visit(Dock{step(step(machine.at, side, radius + 1), rightOf(side), aside), opposite(side)});
  }

private:
  class Filling;
  static constexpr std::size_t mostDocks = 12;

  Docking assign(const Recipe& recipe, std::span<const Table* const> tables,
                 std::span<const Dock> docks) const;

  const Board& board_;
  const Cookbook& cookbook_;
  std::vector<ItemId> loose_;
  Stop& stop_;
  std::map<ItemId, Table> tables_;
};

/// The robot for the recipe, or the worker who does it, on this side of a belt tile. Each is offered with its
/// price.
template <class Offer>
void forEachRobot(const Board& board, const Recipe& recipe, TilePos belt, std::int64_t count, Offer offer) {
  for (const Facing side : allFacings) {
    const Placement robot{.kind = recipe.machine, .at = step(belt, side), .facing = opposite(side)};
    const Cost price = board.price(robot, recipe.makes);
    if (price < never) offer(robot, price + board.priceOfWork(robot, &recipe, count));
    const Placement* worker = board.machineAt(robot.at);
    if (worker != nullptr && worker->kind == MachineKind::Worker && worker->job == recipe.machine &&
        worker->facing == robot.facing)
      offer(*worker, board.priceOfWork(*worker, &recipe, count));
  }
}

} // namespace rush::solve
