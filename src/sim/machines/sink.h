#pragma once

#include "sim/machine.h"

#include <memory>
#include <utility>

namespace rush::sim {

/// Takes items from belts and from machines, until it is full, if it can be.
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
  bool wants(ItemId /*item*/) const final { return !full_; }
  bool isFull() const { return full_; }
  /// Then belts may want the same room in it.
  bool canFill() const { return tuning().limit > 0; }
  void swallow(ItemId item, Facing heading, Context& context) {
    arrivals_[nextArrival_++ % arrivals_.size()] = {context.now(), item, heading};
    receive(item, context);
  }
  const std::array<Arrival, 4>& arrivals() const { return arrivals_; }

  /// The links that end at it, by the way that their items go.
  std::array<Sleeper*, 4>& feeders() { return *feeders_; }

protected:
  /// It wakes whatever waits for the room that it gets.
  void setFull(bool full, Context& context) {
    if (!std::exchange(full_, full) || full) return;
    wakeGivers(context);
    for (Sleeper* feeder : feeders())
      if (feeder) context.scheduler.wake(*feeder);
  }
  Activity activity(const Context& context) const {
    return meter_.isLive(context.scheduler.lastTickRun()) ? Activity::Working : Activity::Idle;
  }

private:
  bool full_ = false;
  std::uint8_t nextArrival_ = 0;
  std::array<Arrival, 4> arrivals_;
  /// Kept apart, so that what an arrival touches fits in two cache lines.
  std::unique_ptr<std::array<Sleeper*, 4>> feeders_ = std::make_unique<std::array<Sleeper*, 4>>();
};

} // namespace rush::sim
