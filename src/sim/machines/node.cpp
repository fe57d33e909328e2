#include "sim/machines/machines.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

class Node final : public Machine {
public:
  Node(const Placement& placement, const Context& context)
      : Machine(Phase::Sources, placement), time_(context.catalog.rates().nodeTime),
        readyAt_(context.scheduler.lastTickRun() + time_) {}

  Tap tapToward(Facing /*side*/) const override { return Tap::Give; }
  std::span<Port> ports() override { return belts_; }

  void connect(const Surroundings& around, Context& /*context*/) override {
    for (const Facing side : allFacings) {
      const auto belt = around.machineAt(neighbour(side));
      const bool leadsAway = belt && belt->facing != opposite(side);
      belts_[static_cast<std::size_t>(side)].attach(*this, leadsAway ? around.beltAt(belt->at) : nullptr,
                                                    Tap::Give);
    }
  }

  void act(Context& context) override {
    const ItemId item = setting();
    if (item == noItem || !hasReached(readyAt_, context)) return;
    for (int asked = 0; asked < 4; ++asked) {
      const Facing side = turned(turn_, asked);
      if (!give(belts_[static_cast<std::size_t>(side)], item, context)) continue;
      for (Port& belt : belts_) belt.setWaiting(false);
      context.ledger.create(item);
      meter_.count(context.now());
      turn_ = rightOf(side);
      readyAt_ = context.now() + time_;
      context.scheduler.wake(*this, readyAt_);
      return;
    }
  }

private:
  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    const ItemId item = setting();
    readout.progress = progressToward(readyAt_, time_, context, tickFraction);
    if (item == noItem)
      readout.status = {Activity::NeedsSetup, Reason::NoProductSet};
    else if (std::ranges::none_of(belts_, &Port::station))
      readout.status = {Activity::NeedsSetup, Reason::NoBeltBeside};
    else if (context.scheduler.lastTickRun() >= readyAt_)
      readout.status = {Activity::Blocked, Reason::OutputBlocked, item};
    else
      readout.status = {Activity::Working, Reason::Making, item};
  }

  void describeMemory(StateArchive& state) override {
    state.deadline(readyAt_);
    state.archive.number(turn_, Facing::North, Facing::West);
  }

  std::array<Port, 4> belts_;
  Tick time_;
  Tick readyAt_;
  Facing turn_ = Facing::North;
};

} // namespace

std::unique_ptr<Machine> makeNode(const Placement& placement, const Context& context) {
  return std::make_unique<Node>(placement, context);
}

} // namespace rush::sim
