#include "sim/machines/doors.h"

#include "sim/state_archive.h"

namespace rush::sim {

Intake::Intake(IntakePlan plan)
    : Machine(Phase::Intakes, {.at = plan.at}),
      supply_(plan.count.value_or(std::numeric_limits<std::int64_t>::max())), every_(plan.every),
      cycles_(plan.items.size() > 1), plan_(std::move(plan)) {
  chooseNext();
}

void Intake::connect(const Surroundings& around, Context& /*context*/) {
  closed_ = around.isClosed(plan_.at);
  belt_.attach(*this, closed_ ? nullptr : around.beltAt(plan_.at), Tap::Give);
}

void Intake::resupply(IntakePlan plan, Context& context) {
  plan_ = std::move(plan);
  given_ = 0;
  supply_ = plan_.count.value_or(std::numeric_limits<std::int64_t>::max());
  cycles_ = plan_.items.size() > 1;
  chooseNext();
  retime(plan_.every, context);
}

void Intake::retime(Tick every, Context& context) {
  every_ = plan_.every = every;
  readyAt_ = std::min(readyAt_, context.scheduler.lastTickRun() + every);
  context.scheduler.wake(*this);
}

[[gnu::flatten]] void Intake::act(Context& context) {
  if (isUsedUp() || !hasReached(readyAt_, context)) return;
  if (!give(belt_, next_, context)) return;
  context.ledger.create(next_);
  ++given_;
  if (cycles_) chooseNext();
  meter_.count(context.now());
  readyAt_ = context.now() + every_;
  // Waking on time only to find no room would double the cost of a belt that is backed up.
  const Tick room = belt_->nextRoom(context.scheduler.beltTime());
  belt_.setWaiting(room >= readyAt_);
  if (room >= readyAt_)
    context.scheduler.wakeAtBeltTime(*this, room);
  else
    context.scheduler.wake(*this, readyAt_);
}

ItemId Intake::offer(const Wish& wish, Tick beltTime) const {
  return !closed_ && !isUsedUp() && beltTime >= readyAt_ && wish.allows(next_) ? next_ : noItem;
}

void Intake::release(ItemId item, Context& context) {
  context.ledger.create(item);
  ++given_;
  chooseNext();
  meter_.count(context.now());
  readyAt_ = context.now() + every_;
  context.scheduler.wake(*this, readyAt_);
}

void Intake::report(MachineReadout& readout, const Context& context, float tickFraction) const {
  const ItemId item = next_;
  readout.progress = progressToward(readyAt_, plan_.every, context, tickFraction);
  if (plan_.count) readout.contents = {{item, *plan_.count - given_}};
  const bool overdue = context.scheduler.lastTickRun() > readyAt_ + ticksPerSecond;
  if (closed_)
    readout.status = {Activity::Idle, Reason::Closed, item};
  else if (isUsedUp())
    readout.status = {Activity::Idle, Reason::SupplyUsedUp, item};
  else if (!belt_)
    readout.status = {Activity::NeedsSetup, Reason::NoBeltOnIntake, item};
  else if (overdue)
    readout.status = {Activity::Blocked, Reason::OutputBlocked, item};
  else
    readout.status = {Activity::Working, Reason::Carrying, item};
}

void Intake::describeMemory(StateArchive& state) {
  state.deadline(readyAt_);
  state.archive.count(given_);
  chooseNext();
}

bool Outtake::receive(ItemId item, Context& context) {
  const bool accepted = acceptsAll_ || std::ranges::binary_search(plan_.accepts, item);
  if (!context.orders.ship(item, at(), accepted, context.ledger))
    noteReject(item, context.orders.progress().index);
  meter_.count(context.now());
  return true;
}

void Outtake::noteReject(ItemId item, std::size_t order) {
  if (order != rejectsOrder_) rejects_.clear();
  rejectsOrder_ = order;
  auto pile = std::ranges::find(rejects_, item, &ItemCount::item);
  if (pile == rejects_.end()) pile = rejects_.insert(pile, {item, 0});
  ++pile->count;
}

void Outtake::describeMemory(StateArchive& state) {
  if (!state.holdsAddition(2, false)) return;
  state.itemCounts(rejects_);
  state.archive.number(rejectsOrder_, 0, std::numeric_limits<int>::max());
}

void Outtake::report(MachineReadout& readout, const Context& context, float /*tickFraction*/) const {
  readout.status = isFull() ? Status{Activity::Idle, Reason::Closed} : Status{activity(context)};
}

} // namespace rush::sim
