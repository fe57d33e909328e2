#pragma once

#include "sim/belts/link.h"
#include "sim/machines/sink.h"

namespace rush::sim {

class Intake final : public Machine {
public:
  explicit Intake(IntakePlan plan);

  const IntakePlan& plan() const { return plan_; }
  std::span<Port> ports() override { return {&belt_, 1}; }
  void connect(const Surroundings& around, Context& context) override;
  void resupply(IntakePlan plan, Context& context);
  void retime(Tick every, Context& context);
  void act(Context& context) override;
  // To hands only: arms do not take from it.
  ItemId offer(const Wish& wish, Tick beltTime) const override;
  void release(ItemId item, Context& context) override;
  void prefetchNeighbours() const override { prefetchObject(belt_.station()); }
  void prefetchBeyond() const override { prefetchBeyondPort(belt_); }

private:
  void report(MachineReadout& readout, const Context& context, float tickFraction) const override;
  void describeMemory(StateArchive& state) override;
  bool isUsedUp() const { return given_ >= supply_; }
  void chooseNext() { next_ = plan_.items[static_cast<std::size_t>(given_) % plan_.items.size()]; }

  Port belt_;
  std::int64_t given_ = 0;
  // These repeat the plan, which lies beyond the cache lines that an event loads.
  std::int64_t supply_;
  Tick every_;
  bool cycles_;
  bool closed_ = false;
  ItemId next_ = noItem;
  Tick readyAt_ = 0;
  IntakePlan plan_;
};

class Outtake final : public Sink {
public:
  explicit Outtake(OuttakePlan plan)
      : Sink({.at = plan.at}), acceptsAll_(plan.accepts.empty()), plan_(std::move(plan)) {
    std::ranges::sort(plan_.accepts);
  }

  const OuttakePlan& plan() const { return plan_; }
  void connect(const Surroundings& around, Context& context) override {
    setFull(around.isClosed(at()), context);
  }
  bool receive(ItemId item, Context& context) override;
  std::vector<ItemCount> rejectsDuring(std::size_t order) const {
    return order == rejectsOrder_ ? rejects_ : std::vector<ItemCount>{};
  }

private:
  void noteReject(ItemId item, std::size_t order);
  void describeMemory(StateArchive& state) override;
  void report(MachineReadout& readout, const Context& context, float tickFraction) const override;

  bool acceptsAll_;
  OuttakePlan plan_;
  // Only to be shown.
  std::vector<ItemCount> rejects_;
  std::size_t rejectsOrder_ = 0;
};

} // namespace rush::sim
