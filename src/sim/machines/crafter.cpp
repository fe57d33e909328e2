#include "sim/machines/crafter.h"

#include "sim/state_archive.h"

namespace rush::sim {

void Crafter::heedTroubles(Context& context) {
  const bool halted = canBreak(kind()) && (context.powerCut || context.broken.contains(at()));
  if (halted == halted_) return;
  const Tick tick = context.scheduler.lastTickRun();
  const std::int64_t left = workLeftAfter(tick);
  halted_ = halted;
  doneAt_ = workClock(tick) + left;
  switched(context);
}

const Recipe* Crafter::finishJob(Context& context) {
  if (workLeftAfter(context.now()) > 0) {
    sleepOnJob(context);
    return nullptr;
  }
  const Recipe* recipe = job_;
  job_ = nullptr;
  for (const ItemCount& need : recipe->needs) context.ledger.consumed[need.item] += need.count;
  context.ledger.create(recipe->makes, recipe->count);
  meter_.count(context.now(), recipe->count);
  return recipe;
}

bool Crafter::reportJob(MachineReadout& readout, const Context& context, float tickFraction,
                        int slowdown) const {
  readout.powerShare = halted_ ? 0 : static_cast<float>(share()) / fullPower;
  if (job_) {
    const float ticksLeft = static_cast<float>(workLeftAfter(context.scheduler.lastTickRun())) / fullPower -
                            readout.powerShare * tickFraction;
    readout.progress =
        std::clamp(1 - ticksLeft / static_cast<float>(job_->time) / static_cast<float>(slowdown), 0.0F, 1.0F);
    readout.status = {Activity::Working, share() < fullPower ? Reason::LowPower : Reason::Making,
                      job_->makes};
  }
  if (!hasPower()) readout.status = {Activity::Unpowered, Reason::NoPower};
  if (halted_)
    readout.status = context.broken.contains(at()) ? Status{Activity::NeedsSetup, Reason::Broken}
                                                   : Status{Activity::Unpowered, Reason::PowerCut};
  return job_ || !hasPower();
}

void Crafter::describeJob(StateArchive& state, MachineKind machine) {
  // A recipe is stored as what it is looked up by, which does not depend on the catalog's order.
  ItemId key = noItem;
  ItemId other = noItem;
  if (job_) key = assembles(machine) ? job_->makes : job_->needs.front().item;
  if (job_ && machine == MachineKind::Combiner) other = job_->needs.back().item;
  state.itemOrNone(key);
  if (key == noItem) return;
  state.itemOrNone(other);
  std::int64_t left = workLeftAfter(state.ticksRun);
  state.archive.number(left, 1, std::int64_t{1} << 60);
  if (!state.reading()) return;
  job_ = state.catalog.findRecipe(machine, key, other);
  state.archive.require(job_ != nullptr, "a machine works on a recipe that does not exist");
  doneAt_ = workClock(state.ticksRun) + left;
}

} // namespace rush::sim
