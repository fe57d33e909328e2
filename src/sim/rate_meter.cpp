#include "sim/rate_meter.h"

#include "sim/state_archive.h"

namespace rush {

void RateMeter::fill(MachineReadout& readout, Tick now) const {
  readout.handled = handled_;
  readout.lastHandled = last_;
  if (older_.items == 0 || last_ <= older_.since || now - last_ > 4 * window) return;
  const auto items = static_cast<float>(older_.items);
  const auto measured = static_cast<float>(last_ - older_.since);
  // The rate holds still until the next item is overdue, and then sinks.
  const float overdue = std::max(static_cast<float>(now - last_) - 2 * measured / items, 0.0F);
  readout.perMinute = items * 60 * ticksPerSecond / (measured + 4 * overdue);
}

void RateMeter::describe(StateArchive& state) {
  if (!state.keepsLooks()) return;
  state.archive.count(handled_);
  state.archive.number(last_, -longestTime, state.ticksRun);
  for (Window* each : {&older_, &newer_}) {
    state.archive.number(each->since, -longestTime, state.ticksRun);
    state.archive.number(each->items, 0, 0xffffffff);
  }
}

} // namespace rush
