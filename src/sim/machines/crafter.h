#pragma once

#include "sim/power.h"

namespace rush::sim {

/// A machine that works through recipes, at the speed that its power allows.
class Crafter : public PowerUser {
public:
  explicit Crafter(const Placement& placement) : PowerUser(Phase::Crafters, placement) {}

  int demand() const override { return 1; }
  void setShare(int share, Context& context) override;

protected:
  bool hasPower() const { return share_ > 0; }
  /// Null between jobs.
  const Recipe* job() const { return job_; }
  void startJob(const Recipe& recipe, Context& context, int slowdown = 1) {
    job_ = &recipe;
    workLeft_ = std::int64_t{recipe.time} * slowdown * fullPower;
    workedUntil_ = context.now();
    context.scheduler.wake(*this, finishTick());
  }
  /// If the job is done, counts its items, ends it and returns its recipe. Otherwise sleeps until it is.
  const Recipe* finishJob(Context& context);
  void abandonJob() { job_ = nullptr; }

  /// Reports the job or the lack of power, and returns whether there was either.
  bool reportJob(MachineReadout& readout, const Context& context, float tickFraction, int slowdown = 1) const;
  /// `machine` is the kind whose recipes it uses.
  void describeJob(StateArchive& state, MachineKind machine);

private:
  Tick finishTick() const;
  std::int64_t workLeftAfter(Tick tick) const {
    return workLeft_ - std::int64_t{share_} * (tick - workedUntil_);
  }

  int share_ = fullPower;
  const Recipe* job_ = nullptr;
  std::int64_t workLeft_ = 0;
  Tick workedUntil_ = 0;
};

} // namespace rush::sim
