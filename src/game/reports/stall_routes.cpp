#include "game/reports/stall_routes.h"

namespace rush {
namespace {

bool standsOn(const Factory& factory, TilePos at, MachineKind kind) {
  const std::optional<Placement> machine = factory.machineAt(at);
  return machine && machine->kind == kind;
}

/// `counts` is given each neighbour, and the side that it is on.
template <class Counts>
std::vector<Placement> neighboursThat(const Factory& factory, TilePos at, Counts counts) {
  std::vector<Placement> found;
  for (const Facing side : allFacings)
    if (const auto machine = factory.machineAt(step(at, side)); machine && counts(*machine, side))
      found.push_back(*machine);
  return found;
}

} // namespace

std::vector<TilePos> tilesAfter(const Factory& factory, TilePos at) {
  const std::optional<Placement> machine = factory.machineAt(at);
  if (machine && machine->kind == MachineKind::Tunnel && machine->at == at) return {machine->exit()};
  std::vector<TilePos> tiles;
  const Sides outputs = factory.shapeAt(at).outputs;
  for (const Facing side : allFacings)
    if ((outputs & sideBit(side)) != 0) tiles.push_back(step(at, side));
  return tiles;
}

std::vector<TilePos> tilesBefore(const Factory& factory, TilePos at) {
  const std::optional<Placement> machine = factory.machineAt(at);
  if (machine && machine->kind == MachineKind::Tunnel && machine->at != at) return {machine->at};
  std::vector<TilePos> tiles;
  for (const Facing side : allFacings)
    if ((factory.shapeAt(step(at, side)).outputs & sideBit(opposite(side))) != 0)
      tiles.push_back(step(at, side));
  return tiles;
}

bool sendsTo(const Factory& factory, TilePos from, TilePos to, ItemId item) {
  const std::optional<Placement> machine = factory.machineAt(from);
  if (machine && machine->kind == MachineKind::Switch)
    return (factory.openSidesAt(from) & sideBit(facingToward(from, to))) != 0;
  if (!machine || machine->kind != MachineKind::Splitter || machine->item == noItem) return true;
  return (item == machine->item) == (to == step(from, machine->facing));
}

std::vector<Placement> takersFrom(const Factory& factory, TilePos at) {
  const bool belt = factory.beltSpeedAt(at) > 0;
  const std::optional<Placement> here = factory.machineAt(at);
  if (!belt && here && isConveyor(here->kind)) return {};
  return neighboursThat(factory, at, [&](const Placement& machine, Facing side) {
    if (machine.kind == MachineKind::Arm) return machine.facing == side;
    return belt && machine.kind == MachineKind::Combiner &&
           (machine.facing == leftOf(side) || machine.facing == rightOf(side));
  });
}

std::vector<Placement> giversTo(const Factory& factory, TilePos at) {
  const bool belt = factory.beltSpeedAt(at) > 0;
  const std::optional<Placement> here = factory.machineAt(at);
  if (!belt && here && isConveyor(here->kind)) return {};
  return neighboursThat(factory, at, [&](const Placement& machine, Facing side) {
    const bool facesIt = machine.facing == opposite(side);
    if (machine.kind == MachineKind::Arm) return facesIt;
    if (machine.kind == MachineKind::Miner)
      return facesIt && (belt || standsOn(factory, at, MachineKind::Storage));
    if (machine.kind == MachineKind::Node) return belt && here->facing != side;
    return belt && machine.kind == MachineKind::Combiner && machine.facing == side;
  });
}

std::vector<Placement> robotsOn(const Factory& factory, TilePos at) {
  if (factory.beltSpeedAt(at) == 0 || factory.groundAt(at) == Ground::Outtake) return {};
  return neighboursThat(factory, at, [](const Placement& machine, Facing side) {
    return (isLineRobot(machine.kind) || machine.kind == MachineKind::Worker) &&
           machine.facing == opposite(side);
  });
}

} // namespace rush
