#include "sim/belts/link.h"
#include "sim/machines/machines.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

class Arm final : public Machine {
public:
  explicit Arm(const Placement& placement) : Machine(Phase::Arms, placement) {}

  Tap tapToward(Facing side) const override {
    return side == facing() ? Tap::Give : side == opposite(facing()) ? Tap::Take : Tap::None;
  }
  std::span<Port> ports() override { return ports_; }

  void connect(const Surroundings& around, Context& /*context*/) override {
    Station* behind = around.stationAt(neighbour(opposite(facing())));
    Station* ahead = around.stationAt(neighbour(facing()));
    ports_[source].attach(*this, behind && behind->givesToArms() ? behind : nullptr, Tap::Take);
    ports_[target].attach(*this, ahead && ahead->takesFromArms() ? ahead : nullptr, Tap::Give);
    loads_ = !ports_[target].link();
  }

  [[gnu::flatten]] void act(Context& context) override {
    if (!hasReached(arrivesAt_, context)) return;
    if (held_ != noItem) return drop(context);
    if (contested) letOthersGoFirst(context);
    pickUp(context);
  }

  void prefetchNeighbours() const override {
    if (held_ == noItem) prefetchObject(ports_[source].station());
    if (held_ != noItem || loads_) prefetchObject(ports_[target].station());
  }
  void prefetchBeyond() const override { prefetchBeyondPort(nextPort()); }

  std::vector<ItemCount> contents() const override { return justThis(held_); }

private:
  static constexpr std::size_t source = 0;
  static constexpr std::size_t target = 1;

  const Port& nextPort() const { return ports_[held_ == noItem ? source : target]; }

  Wish wish() const { return {setting(), loads_ ? ports_[target].station() : nullptr, lastKind_}; }
  /// Null for a belt, where an item goes to whoever is there for it.
  Machine* sourceWithTurns(const Context& context) const {
    const Port& from = ports_[source];
    return from && !from.link() && context.rules >= Rules::Fair ? static_cast<Machine*>(from.station())
                                                                : nullptr;
  }

  void swing(Context& context) {
    arrivesAt_ = context.now() + context.catalog.rates().armSwing;
    useLane((held_ == noItem ? 0 : 1) + (loads_ ? 2 : 0));
    context.scheduler.wake(*this, arrivesAt_);
  }

  [[gnu::noinline]] void letOthersGoFirst(Context& context) {
    Machine* shared = sourceWithTurns(context);
    if (!shared || !shared->hasSeveralArms() || !ports_[target]) return;
    // With nothing to take it might as well be asleep, and so must not hurry the others.
    if (shared->offer(wish(), context.scheduler.beltTime()) == noItem) return;
    const ArmTurns turns = shared->turns();
    for (int place = 0; turns.at(place) != facing(); ++place) {
      auto* other = static_cast<Arm*>(shared->armFacing(turns.at(place)));
      if (other && other->held_ == noItem && other->arrivesAt_ <= context.now()) other->pickUp(context);
    }
  }

  void pickUp(Context& context) {
    Port& from = ports_[source];
    Port& to = ports_[target];
    if (!from || !to) return;
    held_ = from->offer(wish(), context.scheduler.beltTime());
    from.setWaiting(false);
    to.setWaiting(loads_ && held_ == noItem);
    if (held_ == noItem) return awaitOffer(from, context);
    from->release(held_, context);
    if (Machine* machine = sourceWithTurns(context)) {
      if (machine->hasSeveralArms()) machine->turns().sendToBack(facing());
      if (machine->kind() == MachineKind::Storage && setting() == noItem) lastKind_ = held_;
    }
    swing(context);
  }

  void drop(Context& context) {
    Port& to = ports_[target];
    if (give(to, held_, context)) {
      meter_.count(context.now());
    } else if (to && context.rules >= Rules::Fair && !to->hasUseFor(held_)) {
      to.setWaiting(false);
      ++context.ledger.scrapped;
    } else {
      return;
    }
    held_ = noItem;
    swing(context);
  }

  Status statusAtRest(Tick beltTime) const {
    if (!ports_[target]) return {Activity::NeedsSetup, Reason::NothingToGiveTo};
    if (held_ != noItem) return {Activity::Blocked, Reason::OutputBlocked, held_};
    if (!ports_[source]) return {Activity::NeedsSetup, Reason::NothingToTakeFrom};
    const ItemId useful =
        ports_[source]->offer({setting(), ports_[target].station(), noItem, true}, beltTime);
    if (useful != noItem) return {Activity::Idle, Reason::TargetFull, useful};
    const ItemId unwanted = ports_[source]->offer({setting()}, beltTime);
    if (unwanted != noItem) return {Activity::Idle, Reason::NotWanted, unwanted};
    return {Activity::Idle, Reason::WaitingForItem, setting()};
  }

  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    const Tick time = context.scheduler.lastTickRun();
    const float swung = progressToward(arrivesAt_, context.catalog.rates().armSwing, context, tickFraction);
    readout.holding = held_;
    readout.progress = held_ == noItem ? 1 - swung : swung;
    if (time >= arrivesAt_)
      readout.status = statusAtRest(time);
    else
      readout.status = {Activity::Working, held_ == noItem ? Reason::None : Reason::Carrying, held_};
  }

  void describeMemory(StateArchive& state) override {
    state.deadline(arrivesAt_);
    state.itemOrNone(held_);
    if (state.holdsAddition(2, lastKind_ != noItem)) state.itemOrNone(lastKind_);
  }

  /// Its target is no belt, and so may refuse some items.
  bool loads_ = false;
  std::array<Port, 2> ports_;
  Tick arrivesAt_ = 0;
  ItemId held_ = noItem;
  ItemId lastKind_ = noItem; ///< that it took from a storage
};
static_assert(sizeof(Arm) <= 2 * cacheLine, "an event loads no more");

} // namespace

std::unique_ptr<Machine> makeArm(const Placement& placement) { return std::make_unique<Arm>(placement); }

} // namespace rush::sim
