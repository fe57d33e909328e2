#include "game/building/patch.h"

#include "game/describe.h"
#include "sim/sparse_grid.h"

namespace rush {
namespace {

void setStretch(Factory& factory, const Patch::Stretch& stretch) {
  const TileRect row{stretch.first, step(stretch.first, Facing::East, stretch.length - 1)};
  factory.setDeposit(row, stretch.deposit);
  row.forEach([&](TilePos at) {
    if (factory.groundAt(at) != stretch.ground) factory.setGround(at, stretch.ground);
  });
}

/// One that stays as it is keeps its timing.
void setDoor(Factory& factory, const TileState& door) {
  factory.setDeposit(door.at, door.deposit);
  if (TileState::of(factory, door.at) == door) return;
  door.ground == Ground::Intake ? factory.setIntake(door.intake) : factory.setOuttake(door.outtake);
}

bool onlyAdjusted(const Placement& from, const Placement& to) {
  return from.kind == to.kind && from.kind != MachineKind::Tunnel && !isBelt(from.kind);
}

/// With the parts that only a level file can give it.
void describeWholeMachine(Archive& archive, Placement& machine, std::size_t items) {
  describeMachine(archive, machine, items);
  archive.flag(machine.fixed);
  if (machine.kind == MachineKind::Worker)
    archive.number(machine.job, MachineKind::Slicer, MachineKind::Refiner);
}

} // namespace

TileState TileState::of(const Factory& factory, TilePos at) {
  TileState tile{at, factory.groundAt(at), factory.depositAt(at)};
  if (tile.ground == Ground::Intake) tile.intake = *factory.intakeAt(at);
  if (tile.ground == Ground::Outtake) tile.outtake = *factory.outtakeAt(at);
  return tile;
}

TileState TileState::movedTo(TilePos to) const {
  TileState moved = *this;
  moved.at = to;
  if (ground == Ground::Intake) moved.intake.at = to;
  if (ground == Ground::Outtake) moved.outtake.at = to;
  return moved;
}

void Patch::add(const TileState& tile) {
  if (tile.isDoor()) return doors.push_back(tile);
  if (!stretches.empty()) {
    Stretch& last = stretches.back();
    if (last == Stretch{step(tile.at, Facing::West, last.length), last.length, tile.ground, tile.deposit}) {
      ++last.length;
      return;
    }
  }
  stretches.push_back({tile.at, 1, tile.ground, tile.deposit});
}

void Patch::describe(Archive& archive, const Catalog& catalog) {
  const std::size_t items = catalog.items().size();
  archive.list(machines, [&](Placement& machine) { describeWholeMachine(archive, machine, items); });
  archive.list(stretches, [&](Stretch& stretch) {
    describeTile(archive, stretch.first);
    archive.number(stretch.length, 1, largestFloorSide);
    archive.number(stretch.ground, Ground::Floor, lastGround);
    archive.require(!TileState{.ground = stretch.ground}.isDoor(), "a door has no plan");
    describeItem(archive, stretch.deposit, items);
  });
  archive.list(doors, [&](TileState& door) {
    describeTileState(archive, door, items);
    archive.require(door.ground != Ground::Intake || !door.intake.items.empty(), "an intake has no item");
  });
  archive.optional(size, [&](TilePos& sides) {
    for (int* side : {&sides.x, &sides.y}) archive.number(*side, smallestFloorSide, largestFloorSide);
  });
  archive.optional(powered, [&](bool& matters) { archive.flag(matters); });
  archive.list(stores, [&](Census::Store& store) {
    describeTile(archive, store.at);
    archive.list(store.contents, [&](ItemCount& held) {
      describeRealItem(archive, held.item, items);
      archive.count(held.count);
    });
  });
}

void applyPatch(Factory& factory, Patch& from, Patch& to, bool keepStores) {
  SparseGrid<const Placement*> successors;
  if (!from.machines.empty())
    for (const Placement& machine : to.machines) successors[machine.at] = &machine;
  std::vector<TilePos> removed;
  for (const Placement& machine : from.machines) {
    const Placement* successor = successors.valueAt(machine.at);
    if (successor != nullptr && onlyAdjusted(machine, *successor)) {
      factory.adjust(*successor);
    } else if (successor == nullptr || !isBelt(machine.kind) || !isBelt(successor->kind)) {
      removed.push_back(machine.at);
      if (keepStores && machine.kind == MachineKind::Storage)
        from.stores.push_back({machine.at, factory.storedAt(machine.at)});
    }
  }
  if (!removed.empty()) factory.remove(removed);
  if (to.size) factory.resize(to.size->x, to.size->y);
  if (to.powered) factory.setPowered(*to.powered);
  for (const Patch::Stretch& stretch : to.stretches) setStretch(factory, stretch);
  for (const TileState& door : to.doors) setDoor(factory, door);
  // Those that were adjusted stand in their own way, and are left alone.
  if (!to.machines.empty()) factory.place(to.machines);
  for (const Census::Store& store : to.stores) factory.restore(store.at, store.contents);
  to.stores.clear();
}

} // namespace rush
