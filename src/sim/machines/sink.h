#pragma once

#include "sim/machine.h"

namespace rush::sim {

/// Takes any number of items, from belts and from machines.
class Sink : public Machine {
public:
  /// Remembered only so that the picture can show the item sliding in.
  struct Arrival {
    Tick time = -longestTime;
    ItemId item = noItem;
    Facing heading = Facing::North;
  };

  explicit Sink(const Placement& placement) : Machine(Phase::Crafters, placement) {}

  bool takesFromArms() const final { return true; }
  bool wants(ItemId /*item*/) const final { return true; }
  void swallow(ItemId item, Facing heading, Context& context) {
    arrivals_[nextArrival_++ % arrivals_.size()] = {context.now(), item, heading};
    receive(item, context);
  }
  const std::array<Arrival, 4>& arrivals() const { return arrivals_; }

protected:
  Activity activity(const Context& context) const {
    return meter_.isLive(context.scheduler.lastTickRun()) ? Activity::Working : Activity::Idle;
  }

private:
  std::uint8_t nextArrival_ = 0;
  std::array<Arrival, 4> arrivals_;
};

} // namespace rush::sim
