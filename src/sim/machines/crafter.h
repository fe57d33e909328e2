#pragma once

#include "sim/power.h"

namespace rush::sim {

/// A machine that works through recipes, at the speed that its power allows.
class Crafter : public PowerUser {
public:
  explicit Crafter(const Placement& placement) : PowerUser(Phase::Crafters, placement) {}

  int demand() const override { return 1; }
  void switched(Context& context) override { context.scheduler.wake(*this); }
  void heedTroubles(Context& context) override;

protected:
  bool hasPower() const { return !halted_ && share() > 0; }
  /// By a breakdown or a power cut.
  bool isHalted() const { return halted_; }
  /// Null between jobs.
  const Recipe* job() const { return job_; }
  void startJob(const Recipe& recipe, Context& context, int slowdown = 1) {
    job_ = &recipe;
    doneAt_ = workClock(context.now()) + std::int64_t{recipe.time} * slowdown * fullPower;
    sleepOnJob(context);
  }
  /// If the job is done, counts its items, ends it and returns its recipe. Otherwise sleeps until it is.
  const Recipe* finishJob(Context& context);
  void abandonJob() { job_ = nullptr; }

  /// Reports the job or the lack of power, and returns whether there was either.
  bool reportJob(MachineReadout& readout, const Context& context, float tickFraction, int slowdown = 1) const;
  /// `machine` is the kind whose recipes it uses.
  void describeJob(StateArchive& state, MachineKind machine);

private:
  /// Until it could be done at full power. On less it looks again then, so a change of share wakes nobody.
  void sleepOnJob(Context& context) {
    const std::int64_t ticks = (workLeftAfter(context.now()) + fullPower - 1) / fullPower;
    if (hasPower())
      context.scheduler.wake(*this, static_cast<Tick>(std::min<std::int64_t>(context.now() + ticks, never)));
  }
  std::int64_t workClock(Tick tick) const { return halted_ ? 0 : workBy(tick); }
  std::int64_t workLeftAfter(Tick tick) const { return doneAt_ - workClock(tick); }

  bool halted_ = false;
  const Recipe* job_ = nullptr;
  std::int64_t doneAt_ = 0; ///< by workClock()
};

} // namespace rush::sim
