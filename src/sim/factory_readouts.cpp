// What a factory tells of itself. Nothing here changes it.
#include "sim/factory.h"
#include "sim/machines/doors.h"
#include "sim/world.h"

namespace rush {

using namespace sim;

namespace {

Status conveyorStatus(const Link& link, ItemId foremost, Flow flow, const World& world) {
  const bool queuesAtEnd = link.outputCount == 0 && flow != Flow::Running;
  if (queuesAtEnd && !world.links.isTapped(link.last, Tap::Take))
    return {Activity::Blocked, Reason::DeadEnd, foremost};
  const bool isLeftLying = queuesAtEnd && link.hasStoodStill(world.context.scheduler.lastTickRun());
  if (flow == Flow::Jammed || isLeftLying) return {Activity::Blocked, Reason::OutputBlocked, foremost};
  if (foremost == noItem) return {Activity::Idle};
  return {Activity::Working, Reason::Carrying, foremost};
}

} // namespace

const Catalog& Factory::catalog() const { return *world_->catalog; }
int Factory::width() const { return world_->grid.width(); }
int Factory::height() const { return world_->grid.height(); }
bool Factory::powered() const { return world_->powered; }
Ground Factory::groundAt(TilePos at) const { return world_->grid[at].ground; }
ItemId Factory::depositAt(TilePos at) const { return world_->depositAt(at); }
std::optional<Placement> Factory::machineAt(TilePos at) const { return world_->machineAt(at); }
std::uint32_t Factory::revision() const { return world_->revision; }
std::uint32_t Factory::chunkRevision(int chunkX, int chunkY) const {
  return world_->chunkRevision(chunkX, chunkY);
}
const Ledger& Factory::ledger() const { return world_->context.ledger; }
const std::vector<Order>& Factory::orders() const { return world_->context.orders.orders(); }
const OrderProgress& Factory::orderProgress() const { return world_->context.orders.progress(); }

std::vector<Placement> Factory::machinesIn(TileRect area) const {
  std::vector<Placement> found;
  area.clippedTo(bounds()).forEach([&](TilePos at) {
    if (const auto machine = machineAt(at); machine && machine->at == at) found.push_back(*machine);
  });
  return found;
}

const IntakePlan* Factory::intakeAt(TilePos at) const {
  return groundAt(at) == Ground::Intake ? &static_cast<Intake*>(world_->machines.doorAt(at))->plan()
                                        : nullptr;
}

const OuttakePlan* Factory::outtakeAt(TilePos at) const {
  return groundAt(at) == Ground::Outtake ? &static_cast<Outtake*>(world_->machines.doorAt(at))->plan()
                                         : nullptr;
}

ConveyorShape Factory::shapeAt(TilePos at) const {
  const Tile& tile = world_->grid[at];
  if (!tile.occupied || !isConveyor(tile.kind)) return {};
  const Tile& ahead = world_->grid[step(at, tile.facing)];
  const bool headOn =
      tile.carries() && ahead.carries() && ahead.hasBelt() && ahead.facing == opposite(tile.facing);
  return {.inputs = feederSides(world_->grid, at),
          .outputs = outputSides(world_->grid, at),
          .fast = tile.fast,
          .wrongWay = headOn && (tile.hasBelt() || tile.tunnelExit)};
}

bool Factory::isIndoors(TilePos at) const { return world_->grid.isIndoors(at); }

Sides Factory::openSidesAt(TilePos at) const {
  const Tile& tile = world_->grid[at];
  const Sides outputs = outputSides(world_->grid, at);
  if (!tile.has(MachineKind::Switch)) return outputs;
  const Sides pointed = sideBit(sideOf(tile.way, tile.facing));
  return outputs & (tile.filter == noItem || world_->context.orders.wants(tile.filter) ? pointed : ~pointed);
}

MachineReadout Factory::readoutAt(TilePos at, float tickFraction) const {
  if (const Machine* machine = world_->machines.at(at))
    return machine->readout(world_->context, tickFraction);
  if (!world_->grid[at].carries()) return world_->grid[at].occupied ? doorReadoutAt(at) : MachineReadout{};
  MachineReadout readout;
  world_->links.forEachItem(at, [&](const TileItem& each, const Link&, int) {
    if (readout.contents.empty() || readout.contents.back().item != each.item)
      readout.contents.push_back({each.item});
    ++readout.contents.back().count;
  });
  const ItemId foremost = readout.contents.empty() ? noItem : readout.contents.front().item;
  readout.status = conveyorStatus(world_->links.endingAt(at), foremost, flowAt(at), *world_);
  world_->links.at(at).meter.fill(readout, ticks());
  return readout;
}

MachineReadout Factory::doorReadoutAt(TilePos at) const {
  const Machine* door = world_->machines.doorAt(at);
  return door ? door->readout(world_->context, 0) : MachineReadout{};
}

std::vector<ItemCount> Factory::storedAt(TilePos at) const {
  return world_->grid[at].has(MachineKind::Storage) ? world_->machines.at(at)->contents()
                                                    : std::vector<ItemCount>{};
}

std::vector<ItemCount> Factory::rejectsAt(TilePos at) const {
  if (groundAt(at) != Ground::Outtake) return {};
  return static_cast<Outtake*>(world_->machines.doorAt(at))->rejectsDuring(orderProgress().index);
}

PowerSources Factory::powerSourcesAt(TilePos at) const {
  Machine* machine = world_->machines.at(at);
  const PowerUser* user = machine ? machine->asPowerUser() : nullptr;
  PowerSources sources;
  if (!user || !user->network()) return sources;
  sources.networkSize = user->network()->members.size();
  for (const PowerUser* member : user->network()->members) {
    sources.pylon = sources.pylon || member->kind() == MachineKind::Pylon;
    if (member->kind() == MachineKind::Generator) sources.generators.push_back(member->at());
  }
  std::sort(sources.generators.begin(), sources.generators.end());
  return sources;
}

Flow Factory::flowAt(TilePos at) const {
  if (!world_->grid[at].carries()) return Flow::Running;
  int resting = 0;
  int moving = 0;
  world_->links.forEachItem(at, [&](const TileItem&, const Link& link, int index) {
    ++(link.isAtRest(index, ticks()) ? resting : moving);
  });
  const Link& link = world_->links.at(at);
  if (link.frontInWork && link.last == at) return Flow::Stopped;
  if (resting == 0 || moving > 0) return Flow::Running;
  const bool full = resting * cellLength == lengthOf(world_->grid[at]);
  return full && link.hasStoodStill(ticks()) ? Flow::Jammed : Flow::Stopped;
}

int Factory::beltSpeedAt(TilePos at) const {
  const Tile& tile = world_->grid[at];
  if (!tile.hasBelt()) return 0;
  return tile.fast ? catalog().rates().fastBeltSpeed : catalog().rates().beltSpeed;
}

std::int64_t Factory::itemsInTransit() const {
  const Ledger& counts = ledger();
  return counts.totalOf(counts.created) - counts.totalOf(counts.consumed) - counts.deliveredInAll -
         counts.rejected - counts.scrapped - counts.stored - counts.inHands;
}

Census Factory::census() const {
  Census census;
  bounds().forEach([&](TilePos at) {
    if (world_->grid[at].carries())
      world_->links.forEachItem(at, [&](const TileItem&, const Link&, int) { ++census.onBelts; });
    const Machine* machine = world_->machines.at(at);
    if (!machine || machine->at() != at) return;
    if (machine->kind() == MachineKind::Storage)
      census.storages.push_back({at, machine->contents()});
    else
      for (const ItemCount& held : machine->contents()) census.inMachines += held.count;
  });
  return census;
}

} // namespace rush
