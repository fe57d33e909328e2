#include "ui/backdrop.h"

#include "game/open.h"
#include "level/data_folder.h"

namespace rush {

Backdrop::Backdrop() : shift_(openShift(dataFolder() / "media" / "title.xml")) {
  shift_->simulate(40 * ticksPerSecond, false);
  shift_->perform(Action::begin());
}

void Backdrop::advance(std::chrono::nanoseconds realTime, bool paused) {
  shift_->setPaused(paused);
  shift_->advance(realTime);
  const Tick now = shift_->factory().ticks();
  if (shift_->onErrand()) leaveAt_ = now + 2 * ticksPerSecond;
  if (paused || now < leaveAt_) return;
  const std::vector<Placement>& machines = shift_->level().machines;
  for (std::size_t tried = 0; tried < machines.size(); ++tried) {
    const Placement& machine = machines[nextStop_++ % machines.size()];
    const Action visit = Action::walkTo(step(machine.at, rightOf(machine.facing)));
    if (isLineRobot(machine.kind) && shift_->perform(visit).allowed) break;
  }
  leaveAt_ = now + 2 * ticksPerSecond;
}

} // namespace rush
