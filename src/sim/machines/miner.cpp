#include "sim/machines/machines.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

class Miner final : public Machine {
public:
  Miner(const Placement& placement, const Context& context)
      : Machine(Phase::Sources, placement), time_(context.catalog.rates().minerTime),
        readyAt_(context.scheduler.lastTickRun() + time_) {}

  Tap tapToward(Facing side) const override { return side == facing() ? Tap::Give : Tap::None; }
  std::span<Port> ports() override { return {&output_, 1}; }

  void connect(const Surroundings& around, Context& /*context*/) override {
    const TilePos ahead = neighbour(facing());
    const auto machine = around.machineAt(ahead);
    const bool isStorage = machine && machine->kind == MachineKind::Storage;
    output_.attach(*this, isStorage ? around.stationAt(ahead) : around.beltAt(ahead), Tap::Give);
    ore_ = around.depositAt(at());
  }

  void act(Context& context) override {
    if (held_ == noItem) {
      if (!hasReached(readyAt_, context)) return;
      held_ = ore_;
      context.ledger.create(held_);
      meter_.count(context.now());
      wakeTakers(context);
    }
    if (give(output_, held_, context)) digFrom(context.now(), context);
  }

  bool givesToArms() const override { return true; }
  ItemId offer(const Wish& wish, Tick /*beltTime*/) const override {
    return held_ != noItem && wish.allows(held_) ? held_ : noItem;
  }
  /// Arms act first, so this tick already counts towards the next item.
  void release(ItemId /*item*/, Context& context) override { digFrom(context.now() - 1, context); }

  std::vector<ItemCount> contents() const override { return justThis(held_); }

private:
  void digFrom(Tick start, Context& context) {
    held_ = noItem;
    output_.setWaiting(false);
    readyAt_ = start + time_;
    context.scheduler.wake(*this, readyAt_);
  }

  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    readout.holding = held_;
    readout.progress = progressToward(readyAt_, time_, context, tickFraction);
    if (held_ == noItem || context.scheduler.lastTickRun() == readyAt_)
      readout.status = {Activity::Working, Reason::Making, ore_};
    else if (output_ || takers_)
      readout.status = {Activity::Blocked, Reason::OutputBlocked, held_};
    else
      readout.status = {Activity::NeedsSetup, Reason::NoBeltAhead};
  }

  void describeMemory(StateArchive& state) override {
    state.deadline(readyAt_);
    state.itemOrNone(held_);
  }

  Port output_;
  Tick time_;
  Tick readyAt_;
  ItemId ore_ = noItem;
  ItemId held_ = noItem;
};

} // namespace

std::unique_ptr<Machine> makeMiner(const Placement& placement, const Context& context) {
  return std::make_unique<Miner>(placement, context);
}

} // namespace rush::sim
