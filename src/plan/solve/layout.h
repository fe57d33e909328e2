#pragma once

#include "plan/solve/grid.h"
#include "sim/layout.h"

namespace rush::solve {

/// Machines by tile: a factory without its items, which is cheap to copy.
class Layout {
public:
  Layout() = default;
  explicit Layout(TileRect area) : indices_(area, -1) {}

  /// Null on a free tile. Any change invalidates it.
  const Placement* at(TilePos tile) const {
    return indices_[tile] < 0 ? nullptr : &machines_[indices_[tile]];
  }
  const std::vector<Placement>& machines() const { return machines_; }

  /// In place of whatever is in its way.
  void put(Placement machine);
  void remove(TilePos tile);

private:
  void mark(const Placement& machine, int index);

  Grid<int> indices_;
  std::vector<Placement> machines_;
};

/// Belts and fast belts stand in for each other, and are counted together.
constexpr MachineKind stockKind(MachineKind kind) { return isBelt(kind) ? MachineKind::Belt : kind; }

inline bool isMovable(const Placement& machine) {
  return !machine.fixed && machine.kind != MachineKind::Worker;
}

inline MachineKind jobOf(const Placement& machine) {
  return machine.kind == MachineKind::Worker ? machine.job : machine.kind;
}

constexpr bool drawsPower(MachineKind kind) {
  return isLineRobot(kind) || kind == MachineKind::Combiner || assembles(kind);
}

/// It is a switch that a character sets.
inline bool isFlipped(const Placement& machine) {
  return machine.kind == MachineKind::Switch && machine.item == noItem;
}

/// What stands, if it serves, with a switch set as wanted. Otherwise what is wanted.
Placement adopted(const Placement* standing, const Placement& wanted);

/// Whether what stands does all that is wanted of its tile.
bool serves(const Placement& standing, const Placement& wanted);

/// Whether a belt that runs this way hands on to that tile of the machine.
bool takesFromBelt(const Placement& machine, TilePos tile, Facing way);

/// Whether the machine on `from` puts items into the one beside it, other than by a branch.
bool pushes(const Placement& giver, TilePos from, Facing side, const Placement& taker);

/// Whether the arm or combiner takes from the tile on this side of it.
bool pulls(const Placement& taker, Facing side);

/// Whether the belt starts at the side of another, and so draws from it. It must not lie on an intake.
template <class MachineAt>
bool isBranch(const Placement& belt, MachineAt machineAt) {
  const Placement* trunk = machineAt(step(belt.at, opposite(belt.facing)));
  if (trunk == nullptr || !isBelt(trunk->kind) || trunk->facing == opposite(belt.facing)) return false;
  return std::ranges::none_of(allFacings, [&](Facing side) {
    const TilePos tile = step(belt.at, side);
    const Placement* other = machineAt(tile);
    return other != nullptr && other->facing == opposite(side) &&
           (isBelt(other->kind) || (other->kind == MachineKind::Tunnel && other->exit() == tile));
  });
}

/// A number for each kind of machine.
template <class T>
struct ByKind {
  std::array<T, machineKindCount> values{};

  T& operator[](MachineKind kind) { return values[static_cast<std::size_t>(kind)]; }
  const T& operator[](MachineKind kind) const { return values[static_cast<std::size_t>(kind)]; }
};

inline constexpr auto allKinds = [] {
  std::array<MachineKind, machineKindCount> kinds{};
  for (std::size_t index = 0; index < kinds.size(); ++index) kinds[index] = static_cast<MachineKind>(index);
  return kinds;
}();

ByKind<int> countMovable(const Layout& layout);

} // namespace rush::solve
