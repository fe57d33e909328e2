// Making, running, editing and storing a factory. What it tells of itself is in factory_readouts.cpp.
#include "sim/factory.h"

#include "sim/belts/full_loops.h"
#include "sim/edit.h"
#include "sim/machines/doors.h"
#include "sim/state_archive.h"

namespace rush {

using namespace sim;

namespace {

template <class Change>
void edit(World& world, Change change) {
  Edit edit(world);
  change(edit);
  edit.finish();
}

} // namespace

Factory::Factory(std::shared_ptr<const Catalog> catalog, const FloorPlan& floor, std::vector<Order> orders,
                 std::span<const Placement> machines)
    : world_(std::make_unique<World>(std::move(catalog))) {
  world_->setGrid({floor.width, floor.height});
  world_->powered = floor.power;
  world_->context.orders = OrderBook(std::move(orders));
  edit(*world_, [&](Edit& edit) {
    for (const Deposit& deposit : floor.deposits)
      deposit.area.forEach([&](TilePos at) { edit.setDeposit(at, deposit.item); });
    for (const SolidTile& solid : floor.solids) edit.setGround(solid.at, solid.ground);
    for (const IntakePlan& plan : floor.intakes) edit.setDoor(std::make_unique<Intake>(plan), Ground::Intake);
    for (const OuttakePlan& plan : floor.outtakes)
      edit.setDoor(std::make_unique<Outtake>(plan), Ground::Outtake);
    for (const TilePos at : floor.closed) edit.setClosed(at, true);
    for (const Placement& machine : machines) edit.place(machine);
  });
  for (const StartingStock& stock : floor.stocks) {
    world_->context.ledger.create(stock.pile.item, stock.pile.count);
    world_->context.ledger.scrapped += stock.pile.count;
    restore(stock.at, {&stock.pile, 1});
  }
}

Factory::Factory(std::shared_ptr<const Catalog> catalog, Archive& archive)
    : world_(std::make_unique<World>(std::move(catalog))) {
  StateArchive state(archive, *world_->catalog, StateArchive::Purpose::Save);
  describeWorld(*world_, state);
}

Factory::Factory(Factory&& other) noexcept = default;
Factory& Factory::operator=(Factory&& other) noexcept = default;
Factory::~Factory() = default;

void Factory::tick() {
  if (ticks() >= lastTick) return;
  Context& context = world_->context;
  Scheduler& scheduler = context.scheduler;
  world_->links.switchboard.update(context);
  context.orders.beginTick();
  scheduler.run(Phase::Intakes, context);
  do scheduler.run(Phase::Belts, context);
  while (!context.gridlocked.empty() && turnFullLoops(context));
  scheduler.run(Phase::Arms, context);
  scheduler.run(Phase::Sources, context);
  scheduler.run(Phase::Generators, context);
  scheduler.run(Phase::Crafters, context);
  context.orders.endTick();
  scheduler.endTick();
}

Tick Factory::ticks() const { return world_->context.scheduler.lastTickRun(); }

Obstacle Factory::obstacleTo(const Placement& machine) const { return world_->obstacleTo(machine); }

std::size_t Factory::place(std::span<const Placement> machines) {
  std::size_t placed = 0;
  edit(*world_, [&](Edit& edit) {
    for (const Placement& machine : machines) placed += edit.place(machine) ? 1 : 0;
  });
  return placed;
}

void Factory::remove(std::span<const TilePos> tiles) {
  edit(*world_, [&](Edit& edit) {
    for (const TilePos at : tiles) edit.remove(at);
  });
}

void Factory::adjust(const Placement& changed) {
  edit(*world_, [&](Edit& edit) { edit.adjust(changed); });
}

std::vector<TilePos> Factory::sweptTiles(TilePos at) const {
  return world_->grid[at].carries() ? stretchThrough(world_->grid, at) : std::vector<TilePos>{};
}

void Factory::sweep(TilePos at) {
  edit(*world_, [&](Edit& edit) {
    for (const TilePos tile : sweptTiles(at)) edit.clearItems(tile);
  });
}

void Factory::restore(TilePos at, std::span<const ItemCount> items) {
  if (Machine* machine = world_->machines.at(at))
    for (const ItemCount& pile : items) machine->restore(pile, world_->context);
}

Rules Factory::rules() const { return world_->context.rules; }

void Factory::setRules(Rules rules) {
  edit(*world_, [&](Edit& edit) { edit.setRules(rules); });
}

void Factory::setGround(TilePos at, Ground ground) {
  if (ground != Ground::Intake && ground != Ground::Outtake)
    edit(*world_, [&](Edit& edit) { edit.setGround(at, ground); });
}

void Factory::setDeposit(TileRect area, ItemId item) {
  edit(*world_, [&](Edit& edit) { area.forEach([&](TilePos at) { edit.setDeposit(at, item); }); });
}

void Factory::setIntake(const IntakePlan& intake) {
  edit(*world_, [&](Edit& edit) { edit.setDoor(std::make_unique<Intake>(intake), Ground::Intake); });
}

void Factory::setOuttake(const OuttakePlan& outtake) {
  edit(*world_, [&](Edit& edit) { edit.setDoor(std::make_unique<Outtake>(outtake), Ground::Outtake); });
}

void Factory::setPowered(bool powerMatters) {
  edit(*world_, [&](Edit& edit) { edit.setPowered(powerMatters); });
}

void Factory::resize(int width, int height) {
  edit(*world_, [&](Edit& edit) { edit.resize(width, height); });
}

void Factory::save(Archive& archive) const {
  StateArchive state(archive, *world_->catalog, StateArchive::Purpose::Save);
  describeWorld(*world_, state);
}

std::uint64_t Factory::checksum() const {
  Archive archive;
  StateArchive state(archive, *world_->catalog, StateArchive::Purpose::Checksum);
  describeWorld(*world_, state);
  return hashBytes(archive.takeBytes());
}

} // namespace rush
