#include "sim/machines/doors.h"

#include "sim/state_archive.h"

namespace rush {

void Intake::connect(const Surroundings& around, Context& /*context*/) {
  belt_.attach(*this, around.beltAt(plan_.at), Tap::Give);
}

void Intake::act(Context& context) {
  if (isUsedUp() || !hasReached(readyAt_, context)) return;
  const ItemId item = plan_.items[turn_];
  if (!give(belt_, item, context)) return;
  ++context.ledger.created[item];
  ++given_;
  if (++turn_ == plan_.items.size()) turn_ = 0;
  meter_.count(context.now());
  readyAt_ = context.now() + plan_.every;
  // Waking on time only to find no room would double the cost of a belt that is backed up.
  const Tick room = belt_->nextRoom(context.scheduler.beltTime());
  belt_.waiting = room >= readyAt_;
  if (belt_.waiting)
    context.scheduler.wakeAtBeltTime(*this, room);
  else
    context.scheduler.wake(*this, readyAt_);
}

void Intake::report(MachineReadout& readout, const Context& context, float tickFraction) const {
  const ItemId item = plan_.items[turn_];
  readout.progress = progressToward(readyAt_, plan_.every, context, tickFraction);
  if (plan_.count) readout.contents = {{item, *plan_.count - given_}};
  const bool overdue = context.scheduler.lastTickRun() > readyAt_ + ticksPerSecond;
  if (isUsedUp())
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
  turn_ = static_cast<std::uint32_t>(static_cast<std::size_t>(given_) % plan_.items.size());
}

bool Outtake::receive(ItemId item, Context& context) {
  context.orders.ship(item, plan_.accepts.empty() || std::ranges::binary_search(plan_.accepts, item),
                      context.ledger);
  meter_.count(context.now());
  return true;
}

void Outtake::report(MachineReadout& readout, const Context& /*context*/, float /*tickFraction*/) const {
  readout.status.activity = readout.perMinute > 0 ? Activity::Working : Activity::Idle;
}

} // namespace rush
