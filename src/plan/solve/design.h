#pragma once

#include "sim/catalog.h"
#include "sim/layout.h"

namespace rush::solve {

/// What else may travel with an item.
enum class Mix : std::uint8_t {
  Nothing,
  Wanted, ///< whatever else is bound for the same door
  Anything,
};

/// An item that has to turn up somewhere.
struct Need {
  enum class Kind : std::uint8_t {
    Delivery, ///< at any door that takes it, or from a silo
    Fuel,     ///< any fuel, in any generator
    Into,     ///< into the part on `at`
    OnBelt,   ///< on a belt on `at` that faces `way`
    Behind,   ///< on `at`, for an arm that faces `way`
  };

  Kind kind = Kind::Delivery;
  ItemId item = noItem;
  TilePos at;
  Facing way = Facing::North;
  Mix mix = Mix::Nothing;
  bool picked = false;   ///< it is taken off the belt, which may therefore face elsewhere
  bool worked = false;   ///< a robot on this tile is waiting for it
  std::uint8_t slot = 0; ///< which ingredient it is
  std::int64_t count = 1;
  bool atThisDoor = false; ///< a delivery has to be on `at`
};

inline constexpr int noPart = -1;

/// One stop on an item's way. Lines that share a machine each have a part for it.
struct Part {
  enum class Role : std::uint8_t { Machine, Intake, Outtake };

  Role role = Role::Machine;
  Placement machine; ///< of a door, only the tile
  const Recipe* recipe = nullptr;
  Need meets;
  int consumer = noPart;

  bool is(MachineKind kind) const { return role == Role::Machine && machine.kind == kind; }
  bool isBelt() const { return role == Role::Machine && rush::isBelt(machine.kind); }
  bool isLineRobot() const { return recipe != nullptr && rush::isLineRobot(recipe->machine); }
  bool isRoot() const { return meets.kind == Need::Kind::Delivery || meets.kind == Need::Kind::Fuel; }
  /// Where its item is when it is done with it.
  TilePos outlet() const { return isLineRobot() ? step(machine.at, machine.facing) : machine.exit(); }
};

/// A need that no part meets yet.
struct Hole {
  Need need;
  int consumer = noPart;
};

/// A factory as trees of parts, with a door, silo or generator at each root and sources at the leaves.
struct Design {
  std::vector<Part> parts; ///< once tidied, each comes after its consumer
  std::vector<Hole> holes;
  bool fastBelts = false; ///< it uses them first, and not last

  /// Drops the parts that lead to no root, sorts the others, and shares out what each has to make.
  void tidy();
  /// Leaves a hole where a part that stays loses its supplier, and loose ends where one loses its consumer.
  void remove(const std::vector<bool>& gone);
  std::vector<std::vector<int>> suppliers() const;
};

} // namespace rush::solve
