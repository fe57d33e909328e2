#pragma once

#include "sim/machines/sink.h"

namespace rush {

class Intake final : public Machine {
public:
  explicit Intake(IntakePlan plan) : Machine(Phase::Intakes, {.at = plan.at}), plan_(std::move(plan)) {}

  const IntakePlan& plan() const { return plan_; }
  std::span<Port> ports() override { return {&belt_, 1}; }
  void connect(const Surroundings& around, Context& context) override;
  void act(Context& context) override;

private:
  void report(MachineReadout& readout, const Context& context, float tickFraction) const override;
  void describeMemory(StateArchive& state) override;
  bool isUsedUp() const { return plan_.count && given_ >= *plan_.count; }

  Port belt_;
  Tick readyAt_ = 0;
  std::uint32_t turn_ = 0;
  std::int64_t given_ = 0;
  IntakePlan plan_;
};

class Outtake final : public Sink {
public:
  explicit Outtake(OuttakePlan plan) : Sink({.at = plan.at}), plan_(std::move(plan)) {
    std::ranges::sort(plan_.accepts);
  }

  const OuttakePlan& plan() const { return plan_; }
  bool receive(ItemId item, Context& context) override;

private:
  void report(MachineReadout& readout, const Context& context, float tickFraction) const override;

  OuttakePlan plan_;
};

} // namespace rush
