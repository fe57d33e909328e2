#include "plan/solve/layout.h"

namespace rush::solve {

void Layout::mark(const Placement& machine, int index) {
  machine.forEachTile([&](TilePos tile) { indices_.edit(tile) = index; });
}

void Layout::put(Placement machine) {
  machine.forEachTile([&](TilePos tile) { remove(tile); });
  mark(machine, static_cast<int>(machines_.size()));
  machines_.push_back(machine);
}

void Layout::remove(TilePos tile) {
  const int index = indices_[tile];
  if (index < 0) return;
  mark(machines_.back(), index);
  mark(machines_[index], -1);
  machines_[index] = machines_.back();
  machines_.pop_back();
}

bool serves(const Placement& standing, const Placement& wanted) {
  if (stockKind(standing.kind) != stockKind(wanted.kind) || standing.at != wanted.at) return false;
  if (hasFacing(wanted.kind) && standing.facing != wanted.facing) return false;
  const bool takesAnything = standing.kind == MachineKind::Arm && standing.item == noItem;
  return standing.span == wanted.span && (standing.item == wanted.item || takesAnything);
}

Placement adopted(const Placement* standing, const Placement& wanted) {
  if (standing == nullptr || !serves(*standing, wanted)) return wanted;
  Placement machine = *standing;
  if (isFlipped(machine)) machine.tuning = wanted.tuning;
  return machine;
}

bool takesFromBelt(const Placement& machine, TilePos tile, Facing way) {
  if (isBelt(machine.kind)) return machine.facing != opposite(way);
  if (machine.kind == MachineKind::Tunnel) return machine.at == tile;
  return isJunction(machine.kind) || machine.kind == MachineKind::Storage;
}

bool pushes(const Placement& giver, TilePos from, Facing side, const Placement& taker) {
  const bool ahead = side == giver.facing;
  const bool behind = side == opposite(giver.facing);
  const bool holds = isBelt(taker.kind) || taker.kind == MachineKind::Storage;
  if (isFlipped(giver) && side != sideOf(giver.tuning.way, giver.facing)) return false;
  if (isConveyor(giver.kind))
    return from == giver.exit() && (ahead || (isJunction(giver.kind) && !behind)) &&
           takesFromBelt(taker, step(from, side), side);
  if (giver.kind == MachineKind::Miner) return ahead && holds;
  if (giver.kind == MachineKind::Node) return isBelt(taker.kind) && taker.facing != opposite(side);
  if (giver.kind == MachineKind::Combiner) return behind && isBelt(taker.kind);
  return giver.kind == MachineKind::Arm && ahead &&
         (holds || assembles(taker.kind) || taker.kind == MachineKind::Generator);
}

bool pulls(const Placement& taker, Facing side) {
  if (taker.kind == MachineKind::Arm) return side == opposite(taker.facing);
  return taker.kind == MachineKind::Combiner &&
         (side == leftOf(taker.facing) || side == rightOf(taker.facing));
}

ByKind<int> countMovable(const Layout& layout) {
  ByKind<int> counts;
  for (const Placement& machine : layout.machines()) counts[machine.kind] += isMovable(machine) ? 1 : 0;
  return counts;
}

} // namespace rush::solve
