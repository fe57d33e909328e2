#include "ui/desk/backdrop.h"

#include "base/data_folder.h"
#include "store/open.h"

namespace rush {

Backdrop::Backdrop() : shift_(openShift(dataFolder() / "media" / "title.xml")) {
  shift_->simulate(40 * ticksPerSecond, false);
  shift_->perform(Action::begin());
}

void Backdrop::advance(std::chrono::nanoseconds realTime) {
  shift_->advance(realTime);
  const Tick now = shift_->factory().ticks();
  if (shift_->player().errand.has_value()) leaveAt_ = now + 2 * ticksPerSecond;
  if (now < leaveAt_) return;
  const std::vector<Placement>& machines = shift_->level().machines;
  for (std::size_t tried = 0; tried < machines.size(); ++tried) {
    const Placement& machine = machines[nextStop_++ % machines.size()];
    const Action visit = Action::walkTo(step(machine.at, rightOf(machine.facing)));
    if (isLineRobot(machine.kind) && shift_->perform(visit).allowed) break;
  }
  leaveAt_ = now + 2 * ticksPerSecond;
}

} // namespace rush
