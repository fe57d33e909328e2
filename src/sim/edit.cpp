#include "sim/edit.h"

#include "sim/machines/machines.h"
#include "sim/tile_use.h"

#include <utility>

namespace rush::sim {
namespace {

/// Without the settings that its kind has no use for, so that equal machines are equal values.
Placement tidied(Placement machine) {
  if (!hasFacing(machine.kind)) machine.facing = Placement{}.facing;
  if (!hasItemSetting(machine.kind)) machine.item = noItem;
  if (machine.kind != MachineKind::Tunnel) machine.span = 0;
  if (machine.kind != MachineKind::Worker) machine.job = Placement{}.job;
  machine.tuning = machine.tuning.suiting(machine.kind);
  return machine;
}

} // namespace

Edit::Edit(World& world) : world_(world) { ++world_.revision; }

void Edit::disturb(TilePos at) {
  // A belt that faces into a branch ends that branch, and so changes the belt two tiles away.
  constexpr int reach = 2;
  for (int south = -reach; south <= reach; ++south) {
    for (int east = std::abs(south) - reach; east <= reach - std::abs(south); ++east) {
      const TilePos near{at.x + east, at.y + south};
      const Tile& tile = world_.grid[near];
      if (tile.hasMachine())
        reconnectLater(world_.machines.at(near));
      else if (tile.occupant != noIndex)
        world_.links.loosen(near);
    }
  }
  reconnectLater(world_.machines.doorAt(at));
  const TileRect near = TileRect::around(at, reach).clippedTo(world_.grid.bounds());
  for (const int y : {near.first.y, near.last.y})
    for (const int x : {near.first.x, near.last.x}) world_.markChanged({x, y});
}

void Edit::reconnectLater(Machine* machine) {
  if (!machine || machine->awaitsConnecting_) return;
  machine->awaitsConnecting_ = true;
  toConnect_.push_back(machine);
}

bool Edit::place(Placement machine) {
  machine = tidied(machine);
  if (world_.obstacleTo(machine) != Obstacle::None) return false;
  if (world_.grid[machine.at].has(MachineKind::Worker)) remove(machine.at);
  machine.forEachTile([&](TilePos at) { disturb(at); });

  auto object = makeMachine(machine, world_.context);
  reconnectLater(object.get());
  if (object && world_.context.powerCut) object->heedTroubles(world_.context);
  const std::uint32_t index = object ? world_.machines.add(std::move(object)) : noIndex;
  machine.forEachTile([&](TilePos at) {
    Tile& tile = world_.grid.edit(at);
    tile.occupied = true;
    tile.kind = machine.kind;
    tile.facing = machine.facing;
    tile.fixed = machine.fixed;
    tile.fast = machine.kind == MachineKind::FastBelt;
    tile.tunnelExit = machine.kind == MachineKind::Tunnel && at != machine.at;
    tile.span = machine.span;
    tile.filter = machine.item;
    tile.way = machine.tuning.way;
    tile.occupant = index;
    world_.links.loosen(at);
  });
  return true;
}

void Edit::scrap(Machine& machine) {
  Context& context = world_.context;
  for (const ItemCount& held : machine.contents()) {
    context.ledger.scrapped += held.count;
    if (machine.kind() == MachineKind::Storage) context.ledger.stored -= held.count;
  }
  if (PowerUser* user = machine.asPowerUser()) world_.power.leave(*user);
  for (Port& port : machine.ports()) port.detach();
  machine.dropPorts(world_.links.disconnected);
  context.scheduler.cancel(machine);
  context.broken.erase(machine.at());
  machine.removed_ = true;
}

void Edit::remove(TilePos at) {
  const auto machine = world_.machineAt(at);
  if (!machine) return;
  machine->forEachTile([&](TilePos tile) { disturb(tile); });
  Machine* object = world_.machines.at(at);
  const std::uint32_t index = world_.grid[at].occupant;
  machine->forEachTile([&](TilePos tile) { world_.grid.edit(tile).vacate(); });
  if (!object) return;
  scrap(*object);
  world_.machines.remove(index, world_.context.now());
}

void Edit::adjust(const Placement& changed) {
  auto machine = world_.machineAt(changed.at);
  if (!machine || machine->kind == MachineKind::Tunnel) return;
  machine->facing = changed.facing;
  machine->item = changed.item;
  machine->tuning = changed.tuning;
  machine = tidied(*machine);
  machine->forEachTile([&](TilePos at) {
    disturb(at);
    world_.grid.edit(at).facing = machine->facing;
    world_.grid.edit(at).filter = machine->item;
    world_.grid.edit(at).way = machine->tuning.way;
  });
  if (Machine* object = world_.machines.at(changed.at)) object->adjust(*machine, world_.context);
}

void Edit::clearItems(TilePos at) {
  world_.links.loosen(at);
  world_.links.setItems(at, {});
}

void Edit::replaceItems(TilePos at, std::span<const TileItem> items) {
  const std::int64_t scrapped = world_.context.ledger.scrapped;
  world_.links.loosen(at);
  world_.links.setItems(at, items);
  world_.context.ledger.scrapped = scrapped;
}

void Edit::removeDoor(TilePos at) {
  Machine* door = world_.machines.doorAt(at);
  if (!door) return;
  scrap(*door);
  world_.machines.removeDoor(at, world_.context.now());
  world_.grid.edit(at).ground = Ground::Floor;
  world_.grid.edit(at).closed = false;
}

void Edit::setGround(TilePos at, Ground ground) {
  if (!world_.grid.contains(at)) return;
  disturb(at);
  removeDoor(at);
  if (!canStandOn(world_.grid[at].kind, ground)) remove(at);
  world_.grid.edit(at).ground = ground;
  world_.links.loosen(at);
}

void Edit::setDoor(std::unique_ptr<Machine> door, Ground ground) {
  const TilePos at = door->at();
  if (!world_.grid.contains(at)) return;
  setGround(at, ground);
  reconnectLater(door.get());
  world_.machines.addDoor(std::move(door));
}

void Edit::setClosed(TilePos at, bool closed) {
  if (isGate(world_.grid[at].ground)) return setGround(at, closed ? Ground::ShutGate : Ground::Gate);
  if (world_.machines.doorAt(at) == nullptr) return;
  disturb(at);
  world_.grid.edit(at).closed = closed;
}

void Edit::setDeposit(TilePos at, ItemId item) {
  if (!world_.grid.contains(at) || world_.grid[at].deposit == item) return;
  if (item == noItem && world_.grid[at].has(MachineKind::Miner)) remove(at);
  world_.grid.edit(at).deposit = item;
  reconnectLater(world_.machines.at(at));
  world_.markChanged(at);
}

void Edit::setPowered(bool powerMatters) {
  world_.powered = powerMatters;
  world_.grid.bounds().forEach([&](TilePos at) {
    Machine* machine = world_.machines.at(at);
    PowerUser* user = machine ? machine->asPowerUser() : nullptr;
    if (!user) return;
    world_.power.unplug(*user);
    world_.markChanged(at);
    reconnectLater(user);
  });
}

void Edit::setRules(Rules rules) {
  world_.grid.bounds().forEach([&](TilePos at) {
    if (world_.grid[at].has(MachineKind::Splitter)) disturb(at);
    if (world_.grid[at].has(MachineKind::Arm)) reconnectLater(world_.machines.at(at));
  });
  world_.grid.rules = world_.context.rules = rules;
}

void Edit::resize(int width, int height) {
  TileGrid resized(std::clamp(width, smallestFloorSide, largestFloorSide),
                   std::clamp(height, smallestFloorSide, largestFloorSide));

  world_.grid.bounds().forEach([&](TilePos at) {
    if (resized.contains(at)) return;
    remove(at);
    if (world_.machines.doorAt(at)) setGround(at, Ground::Floor);
  });
  resized.bounds().clippedTo(world_.grid.bounds()).forEach([&](TilePos at) {
    resized.edit(at) = world_.grid[at];
  });
  world_.setGrid(std::move(resized));
}

void Edit::finish() {
  LinkNetwork& links = world_.links;
  links.relink();
  for (const TilePos at : std::exchange(links.retimed, {})) world_.markChanged(at);
  for (Machine* machine : std::exchange(links.disconnected, {})) reconnectLater(machine);
  std::erase_if(toConnect_, [](const Machine* machine) { return machine->removed_; });
  for (Machine* machine : toConnect_) machine->contested = false;
  for (Machine* machine : toConnect_) {
    machine->awaitsConnecting_ = false;
    machine->connect(world_, world_.context);
    world_.context.scheduler.wake(*machine);
    PowerUser* user = machine->asPowerUser();
    if (user && world_.powered) world_.power.join(*user);
  }
  world_.power.settle();
}

} // namespace rush::sim
