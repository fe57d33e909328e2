// The one description of a factory's state, tile by tile, so that links and edit history never show in it.
#include "sim/edit.h"
#include "sim/machines/doors.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

void describeCounts(std::vector<std::int64_t>& byItem, StateArchive& state) {
  std::vector<ItemCount> counts;
  for (std::size_t item = 0; item < byItem.size(); ++item)
    if (byItem[item] > 0) counts.push_back({static_cast<ItemId>(item), byItem[item]});
  state.itemCounts(counts);
  for (const ItemCount& each : counts) byItem[each.item] = each.count;
}

void describeLedger(Ledger& ledger, StateArchive& state) {
  for (auto* counts : {&ledger.created, &ledger.consumed, &ledger.delivered}) describeCounts(*counts, state);
  for (auto* count : {&ledger.rejected, &ledger.scrapped, &ledger.stored}) state.archive.count(*count);
  if (state.holdsAddition(2, ledger.inHands != 0)) state.archive.count(ledger.inHands);
  if (!state.reading()) return;
  for (std::size_t item = 0; item < ledger.created.size(); ++item)
    if (ledger.created[item] > 0) ledger.kinds.push_back(static_cast<ItemId>(item));
  ledger.deliveredInAll = ledger.totalOf(ledger.delivered);
}

class TileDescription {
public:
  TileDescription(World& world, StateArchive& state) : world_(world), state_(state), archive_(state.archive) {
    if (state.reading()) edit_.emplace(world);
  }

  void describeAll() {
    world_.grid.bounds().forEach([&](TilePos at) { building(at); });
    world_.grid.bounds().forEach([&](TilePos at) { machine(at); });
    world_.grid.bounds().forEach([&](TilePos at) { conveyor(at); });
    if (edit_) edit_->finish();
  }

private:
  void building(TilePos at) {
    Ground ground = world_.grid[at].ground;
    ItemId deposit = world_.grid[at].deposit;
    archive_.number(ground, Ground::Floor, lastGround);
    state_.itemOrNone(deposit);
    if (edit_) world_.grid.edit(at).deposit = deposit;
    if (ground == Ground::Intake)
      intake(at);
    else if (ground == Ground::Outtake)
      outtake(at);
    else if (edit_)
      world_.grid.edit(at).ground = ground;
    Machine* door = world_.machines.doorAt(at);
    if (door == nullptr) return;
    door->describe(state_);
    bool closed = world_.grid[at].closed;
    if (state_.holdsAddition(2, closed)) archive_.flag(closed);
    if (edit_) world_.grid.edit(at).closed = closed;
  }

  void intake(TilePos at) {
    IntakePlan plan = edit_ ? IntakePlan{at} : static_cast<Intake*>(world_.machines.doorAt(at))->plan();
    archive_.list(plan.items, [&](ItemId& item) { state_.item(item); });
    archive_.require(!plan.items.empty(), "an intake has no item");
    archive_.number(plan.every, 0, longestTime);
    archive_.optional(plan.count, [&](std::int64_t& count) { archive_.count(count); });
    if (edit_) edit_->setDoor(std::make_unique<Intake>(std::move(plan)), Ground::Intake);
  }

  void outtake(TilePos at) {
    OuttakePlan plan = edit_ ? OuttakePlan{at} : static_cast<Outtake*>(world_.machines.doorAt(at))->plan();
    archive_.list(plan.accepts, [&](ItemId& item) { state_.item(item); });
    if (edit_) edit_->setDoor(std::make_unique<Outtake>(std::move(plan)), Ground::Outtake);
  }

  void machine(TilePos at) {
    std::optional<Placement> placed = world_.machineAt(at);
    if (placed && placed->at != at) placed.reset();
    archive_.optional(placed, [&](Placement& settings) { state_.settings(settings); });
    if (!placed) return;
    placed->at = at;
    if (edit_)
      archive_.require(!world_.grid[at].occupied && edit_->place(*placed),
                       "a machine cannot stand where it is");
    if (Machine* object = world_.machines.at(at)) object->describe(state_);
  }

  void conveyor(TilePos at) {
    if (!world_.grid[at].carries()) return;
    if (!edit_) world_.links.recordTurns(at);
    Tile& tile = world_.grid.edit(at);
    int turns = tile.giveTurn * 4 + tile.takeTurn;
    archive_.number(turns, 0, outputSlots * 4 - 1);
    items_.clear();
    if (!edit_)
      world_.links.forEachItem(at, [&](const TileItem& item, const Link&, int) { items_.push_back(item); });
    int furthest = lengthOf(tile);
    archive_.list(items_, [&](TileItem& each) {
      state_.item(each.item);
      archive_.number(each.offset, 1, furthest);
      furthest = (each.offset - 1) / cellLength * cellLength;
      if (state_.keepsLooks()) archive_.number(each.cameFrom, Facing::North, Facing::West);
    });
    if (!edit_) return;
    tile.giveTurn = turns / 4;
    tile.takeTurn = turns % 4;
    world_.links.setItems(at, items_);
  }

  World& world_;
  StateArchive& state_;
  Archive& archive_;
  std::optional<Edit> edit_; ///< only when reading
  std::vector<TileItem> items_;
};

void describeTroubles(World& world, StateArchive& state) {
  bool cut = world.context.powerCut;
  std::vector<TilePos> broken(world.context.broken.begin(), world.context.broken.end());
  if (!state.holdsAddition(2, cut || !broken.empty())) return;
  state.archive.flag(cut);
  state.archive.list(broken, [&](TilePos& at) {
    state.tile(at);
    if (state.reading()) state.archive.require(world.setBroken(at, true), "what is broken is no robot");
  });
  if (state.reading() && cut) world.setPowerCut(true);
}

} // namespace

void describeWorld(World& world, StateArchive& state) {
  Archive& archive = state.archive;
  int width = world.grid.width();
  int height = world.grid.height();
  state.ticksRun = world.context.scheduler.lastTickRun();
  archive.number(state.ticksRun, 0, lastTick);
  archive.number(width, smallestFloorSide, largestFloorSide);
  archive.number(height, smallestFloorSide, largestFloorSide);
  archive.flag(world.powered);
  // Like the catalog, they are no part of a checksum.
  if (state.holdsAddition(2, false)) archive.number(world.context.rules, Rules::First, newestRules);
  if (state.reading()) {
    world.context.scheduler.resumeAfter(state.ticksRun);
    world.setGrid({width, height});
  }
  world.context.orders.describe(state);
  describeLedger(world.context.ledger, state);
  TileDescription(world, state).describeAll();
  describeTroubles(world, state);
}

} // namespace rush::sim
