#include "base/hash.h"
#include "game/describe.h"
#include "game/shift_state.h"

namespace rush {
namespace {

std::size_t itemsOf(const ShiftState& state) { return state.catalog().items().size(); }

void describeOccupation(Archive& archive, const ShiftState& state, Player& player) {
  archive.optional(player.errand, [&](Errand& errand) {
    describeAction(archive, errand.action, itemsOf(state));
    const std::size_t machines = errand.action.machines.size();
    archive.number(errand.next, 0, machines);
    archive.require(isErrand(errand.action.verb), "an errand is of the wrong kind");
    archive.require(errand.action.verb != Action::Verb::Build || errand.next < machines,
                    "an errand has no end");
    archive.flag(errand.built);
    describeTick(archive, errand.readyAt);
  });
  archive.optional(player.laying, [&](Laying& laying) {
    archive.optional(laying.head, [&](TilePos& at) { describeTile(archive, at); });
    archive.flag(laying.built);
  });
  archive.number(player.gesture, Doing::Standing, lastDoing);
  describeTick(archive, player.gestureEnd);
}

void describePlayer(Archive& archive, const ShiftState& state, Player& player) {
  player.character.describe(archive, state.factory);
  state.stock.describeSlot(archive, player.slot, state.catalog());
  player.building.describe(archive, state.catalog(), !state.rules.rebuildable);
  player.sketching.describe(archive, state.catalog(), false);
  describeOccupation(archive, state, player);
  describeTick(archive, player.busy);
  describeTick(archive, player.nextItemAt);
  describeTick(archive, player.errandEnd);
  archive.number(player.role, Role::Person, Role::StandIn);
  archive.optional(player.call, [&](Call& call) {
    archive.number(call.caller, 0, mostPlayers - 1);
    describeTile(archive, call.to);
    describeTick(archive, call.until);
  });
}

void describeCrew(Archive& archive, ShiftState& state) {
  for (PlayerId id = 0; id < mostPlayers; ++id) {
    bool present = state.playerWith(id) != nullptr;
    archive.flag(present);
    if (present && archive.reading()) state.players.emplace_back(id, state.level->start);
    if (present) describePlayer(archive, state, *state.playerWith(id));
  }
  archive.require(!state.players.empty(), "nobody plays it");
  archive.number(state.largestCrew, 1, mostPlayers);
  describeResult(archive, state.leavers);
  state.parcels.describe(archive, state.stock, state.catalog());
  archive.number(state.solutionItems, 0, std::numeric_limits<int>::max());

  std::int64_t items = 0;
  for (const Player& player : state.players) items += player.slot.holdsItem();
  for (const auto& [at, parcel] : state.parcels.lying) items += parcel.load.holdsItem();
  for (const Flight& flight : state.parcels.flying) items += flight.load.holdsItem();
  archive.require(items == state.factory.ledger().inHands, "the items in hands do not add up");
}

void describeSketch(Archive& archive, ShiftState& state) {
  std::vector<Placement> ghosts = state.sketch.ghosts();
  describeMachines(archive, ghosts, itemsOf(state));
  if (archive.reading())
    for (const Placement& ghost : ghosts) state.sketch.add(ghost);
}

void describeClock(Archive& archive, ShiftState& state) {
  archive.number(state.phase, Phase::Plan, state.rules.ends ? Phase::Lost : Phase::Building);
  bool relaxed = state.rules.relaxed();
  archive.flag(relaxed);
  state.rules = ShiftRules::of(*state.level, relaxed);
  archive.flag(state.paused);
  archive.number(state.speed, 1, Action::fastestSpeed);
}

void describeOutcome(Archive& archive, ShiftState& state) {
  archive.number(state.loss, Loss::None, Loss::TooManyRejects);
  if (state.over()) {
    OrderProgress& progress = state.finalProgress;
    if (const std::vector<Order>& orders = state.level->orders; !orders.empty()) {
      archive.number(progress.index, 0, orders.size() - 1);
      progress.delivered.resize(orders[progress.index].lines.size());
    }
    for (std::int64_t& count : progress.delivered) archive.count(count);
    archive.count(progress.rejects);
    archive.flag(progress.allFilled);
    describeResult(archive, state.finalResult);
  }
  archive.optional(state.recording,
                   [&](Recording& recording) { recording.describe(archive, state.catalog()); });
  archive.flag(state.assisted);
  archive.optional(state.solutionStep,
                   [&](std::size_t& step) { archive.number(step, 0, state.level->solution.size()); });
}

void describeState(Archive& archive, ShiftState& state) {
  describeCrew(archive, state);
  state.stock.describeCounts(archive);
  state.stock.describeLastUsed(archive);
  describeSketch(archive, state);
  state.tutorial.describe(archive);
  state.bystanders.describe(archive);
  state.props.describe(archive);
  state.production.describe(archive, state.catalog());
  state.happenings.describe(archive);
  describeClock(archive, state);
  describeOutcome(archive, state);
}

/// It had one player, whose parts lay among the shift's own.
void readFormatOne(Archive& archive, ShiftState& state) {
  Player& player = state.players.emplace_back(0, state.level->start);
  player.character.describe(archive, state.factory);
  state.stock.describeCounts(archive);
  state.stock.describeSlot(archive, player.slot, state.catalog());
  state.stock.describeLastUsed(archive);
  describeSketch(archive, state);
  state.tutorial.describe(archive);
  if (!state.rules.rebuildable) player.building.describe(archive, state.catalog(), true);
  state.props.describe(archive);
  state.production.describe(archive, state.catalog());
  describeOccupation(archive, state, player);
  describeClock(archive, state);
  describeTick(archive, player.busy);
  describeOutcome(archive, state);
  if (state.recording) state.recording->deflectionsFrom = state.factory.ticks();
}

} // namespace

Shift::Shift(std::shared_ptr<const Level> level, Archive& archive) {
  Factory factory(level->catalog, archive);
  archive.require(std::ranges::equal(factory.orders(), level->orders, {}, &Order::lines, &Order::lines),
                  "its orders are not the level's");
  state_ = std::make_unique<ShiftState>(std::move(level), std::move(factory), false);
  (archive.format() == 1 ? readFormatOne : describeState)(archive, *state_);
}

void Shift::save(Archive& archive) const {
  state_->factory.save(archive);
  describeState(archive, *state_);
}

// Replays hold these sums, so what goes into them can change only with their format.
std::uint32_t Shift::checksum() const {
  Archive sum;
  const auto add = [&](std::int64_t value) { sum.count(value); };
  for (const Player& player : players()) {
    const Point at = player.character.position();
    for (const int value : {at.x, at.y, player.slot.count, static_cast<int>(player.slot.kind)}) add(value);
  }
  for (const Rack& rack : stock().racks()) add(rack.count);
  const Ledger& ledger = factory().ledger();
  add(ledger.totalOf(ledger.created));
  add(ledger.deliveredInAll);
  for (const std::int64_t count : {ledger.rejected, ledger.scrapped, factory().itemsInTransit()}) add(count);
  if (ledger.inHands != 0) add(ledger.inHands);
  add(static_cast<int>(phase()));
  if (!level().script.events.empty())
    for (const std::int64_t value : {happenings().earnings, happenings().ticketsMissed,
                                     std::int64_t{std::ssize(factory().brokenRobots())}})
      add(value);
  return static_cast<std::uint32_t>(hashBytes(sum.takeBytes()) >> 16);
}

} // namespace rush
