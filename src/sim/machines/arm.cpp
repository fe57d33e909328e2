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
    if (!hasReached(arrivesAt_, context) || !(held_ == noItem ? pickUp(context) : drop(context))) return;
    arrivesAt_ = context.now() + context.catalog.rates().armSwing;
    useLane((held_ == noItem ? 0 : 1) + (loads_ ? 2 : 0));
    context.scheduler.wake(*this, arrivesAt_);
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

  bool pickUp(Context& context) {
    Port& from = ports_[source];
    Port& to = ports_[target];
    if (!from || !to) return false;
    held_ = from->offer({setting(), loads_ ? to.station() : nullptr}, context.scheduler.beltTime());
    from.setWaiting(false);
    to.setWaiting(loads_ && held_ == noItem);
    if (held_ == noItem)
      awaitOffer(from, context);
    else
      from->release(held_, context);
    return held_ != noItem;
  }

  bool drop(Context& context) {
    if (!give(ports_[target], held_, context)) return false;
    held_ = noItem;
    meter_.count(context.now());
    return true;
  }

  Status statusAtRest(Tick beltTime) const {
    if (!ports_[target]) return {Activity::NeedsSetup, Reason::NothingToGiveTo};
    if (held_ != noItem) return {Activity::Blocked, Reason::OutputBlocked, held_};
    if (!ports_[source]) return {Activity::NeedsSetup, Reason::NothingToTakeFrom};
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
  }

  std::array<Port, 2> ports_;
  Tick arrivesAt_ = 0;
  ItemId held_ = noItem;
  /// Its target is no belt, and so may refuse some items.
  bool loads_ = false;
};

} // namespace

std::unique_ptr<Machine> makeArm(const Placement& placement) { return std::make_unique<Arm>(placement); }

} // namespace rush::sim
