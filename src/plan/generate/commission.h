#pragma once

#include "plan/generate/trades.h"
#include "plan/solve/dice.h"
#include "plan/solve/layout.h"

namespace rush::generate {

/// What a level is short of.
enum class Pinch : std::uint8_t {
  Space,
  Belts,
  Supply,   ///< the intakes run dry
  Hands,    ///< a worker stands in for a robot, and the line has to come to them
  Time,     ///< a large order, for robots side by side
  Doors,    ///< two materials share an intake
  Robots,   ///< they have to be moved from one order to the next
  Patience, ///< rejects lose the shift
  Power,
};
inline constexpr std::array<std::string_view, 9> pinchNames{"space", "belts",  "supply",   "hands", "time",
                                                            "doors", "robots", "patience", "power"};

/// An item that the hall is given, and does not make.
struct Material {
  ItemId item = noItem;
  std::int64_t needed = 0; ///< by all orders
  int uses = 0;            ///< how many lines start from it
  std::size_t firstOrder = 0;
};

/// What is to be made, from what and with what. It knows of no hall.
struct Commission {
  int difficulty = 1;
  const Trade* trade = nullptr;
  const Novelty* novelty = nullptr;
  std::shared_ptr<const Catalog> catalog;
  std::vector<std::vector<ItemCount>> orders;
  std::vector<Material> materials;
  /// One for each step of the recipes, with the arms that assemblers need.
  solve::ByKind<int> machines;
  int effort = 0; ///< of building those, in line robots
  std::vector<Pinch> pinches;

  /// A slower solution is a clumsy one, or the job is a bore.
  Tick longestPar() const { return (45 + 11 * difficulty) * ticksPerSecond; }
  /// What a player gets besides the least that will do.
  std::int64_t sparesFor(std::int64_t needed) const { return needed * (65 - 5 * difficulty) / 100; }
  bool isShortOf(Pinch pinch) const { return std::ranges::count(pinches, pinch) > 0; }
};

/// Its effort grows with the difficulty, from 1 to 10.
Commission chooseCommission(int difficulty, Dice& dice);

} // namespace rush::generate
