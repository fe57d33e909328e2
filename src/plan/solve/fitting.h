#pragma once

#include "plan/solve/design.h"
#include "plan/solve/dice.h"
#include "plan/solve/hall.h"
#include "plan/solve/stop.h"

namespace rush::solve {

/// A design set down among what stands: the floor as it is to be.
struct Fitting {
  Layout layout;
  Grid<int> users;               ///< a part for each tile that is in use, or noPart
  int flaws = 0;                 ///< places where it will not work as designed
  std::vector<TilePos> troubles; ///< where those are, and where machines are that the stock lacks
  ByKind<int> lacking;

  /// In use, but by no part.
  static constexpr int helper = -2;

  bool isUsed(TilePos at) const { return users[at] != noPart; }
  /// It stands, and the design has no use for it.
  bool isSpare(TilePos at) const {
    return !isUsed(at) && layout.at(at) != nullptr && isMovable(*layout.at(at));
  }
  void put(const Placement& machine, int user) {
    layout.put(machine);
    machine.forEachTile([&](TilePos at) { users.edit(at) = user; });
  }
  void addFlaw(TilePos at) {
    ++flaws;
    troubles.push_back(at);
  }
  /// Free floor with no machine beside it, other than on `but`.
  bool isQuiet(const Hall& hall, TilePos at, TilePos but) const {
    return hall.isOpenFloor(at) && layout.at(at) == nullptr &&
           std::ranges::none_of(allFacings, [&](Facing side) {
             const TilePos beside = step(at, side);
             return beside != but && (layout.at(beside) != nullptr || hall[beside].ground == Ground::Outtake);
           });
  }
};

// The steps from a design to a fitting, in their order.

Fitting setDown(const Hall& hall, const Layout& standing, const Design& design);

/// Takes away spare machines that would disturb the design, and notes where its own lines leak into each
/// other. A strict order also wants nothing else to reach a door.
void clearClashes(Fitting& fitting, const Hall& hall, const Layout& standing, const Design& design,
                  bool strict);

/// Gives what the design does not want of a mixed line somewhere to go.
void addDrains(Fitting& fitting, const Hall& hall, const Design& design);

/// Joins the design's generators and all of it that draws power.
void addPylons(Fitting& fitting, const Hall& hall, const Design& design, Dice& dice, Stop& stop);

/// Takes spare machines where the racks are short, chooses which belts are fast, and finds room for what is
/// lifted but has no rack. `before` is what really stands.
void settleStock(Fitting& fitting, const Hall& hall, const Layout& before, const Design& design);

} // namespace rush::solve
