// What a level's events do to a factory: its doors, robots, power and tickets.
#include "sim/edit.h"
#include "sim/factory.h"
#include "sim/machines/doors.h"

namespace rush {

void Factory::setClosed(TilePos at, bool closed) {
  if (isClosed(at) == closed) return;
  sim::Edit edit(*world_);
  edit.setClosed(at, closed);
  edit.finish();
}

bool Factory::isClosed(TilePos at) const { return world_->isClosed(at); }

void Factory::resupply(const IntakePlan& plan) {
  if (groundAt(plan.at) != Ground::Intake) return;
  static_cast<sim::Intake*>(world_->machines.doorAt(plan.at))->resupply(plan, world_->context);
  ++world_->revision;
  world_->markChanged(plan.at);
}

void Factory::retime(TilePos intake, Tick every) {
  if (groundAt(intake) == Ground::Intake)
    static_cast<sim::Intake*>(world_->machines.doorAt(intake))->retime(every, world_->context);
}

bool Factory::setBroken(TilePos at, bool broken) { return world_->setBroken(at, broken); }

bool Factory::isBroken(TilePos at) const {
  const sim::Machine* machine = world_->machines.at(at);
  return machine != nullptr && world_->context.broken.contains(machine->at());
}

const std::set<TilePos>& Factory::brokenRobots() const { return world_->context.broken; }

std::vector<TilePos> Factory::tilesOfEvery(MachineKind kind) const {
  std::vector<TilePos> tiles;
  world_->machines.forEach([&](const sim::Machine& machine) {
    if (machine.kind() == kind) tiles.push_back(machine.at());
  });
  std::sort(tiles.begin(), tiles.end());
  return tiles;
}

void Factory::setPowerCut(bool cut) { world_->setPowerCut(cut); }
bool Factory::powerIsCut() const { return world_->context.powerCut; }

void Factory::expectEvents(bool onlyTicketsDeliver) {
  world_->context.orders.expectEvents(onlyTicketsDeliver);
}
std::span<const ItemId> Factory::justDelivered() const { return world_->context.orders.justDelivered(); }
bool Factory::post(Ticket ticket) { return world_->context.orders.post(std::move(ticket)); }
const std::vector<Ticket>& Factory::tickets() const { return world_->context.orders.tickets(); }
std::vector<Ticket> Factory::takeSettledTickets() { return world_->context.orders.takeSettled(ticks()); }

} // namespace rush
