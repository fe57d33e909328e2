#include "sim/rate_meter.h"

#include "sim/state_archive.h"

namespace rush::sim {

void RateMeter::fill(MachineReadout& readout, Tick now) const {
  readout.handled = handled_;
  readout.lastHandled = last_;
  if (handled_ == older_.handled || last_ <= older_.time || now - last_ > 4 * window) return;
  const auto items = static_cast<float>(handled_ - older_.handled);
  const auto measured = static_cast<float>(last_ - older_.time);
  // The rate holds still until the next item is overdue, and then sinks.
  const float overdue = std::max(static_cast<float>(now - last_) - 2 * measured / items, 0.0F);
  readout.perMinute = items * 60 * ticksPerSecond / (measured + 4 * overdue);
}

void RateMeter::describe(StateArchive& state) {
  if (!state.keepsLooks()) return;
  state.archive.number(handled_, 0, 0xffffffff);
  state.archive.number(last_, -longestTime, state.ticksRun);
  for (Mark* each : {&older_, &newer_}) {
    state.archive.number(each->time, -longestTime, state.ticksRun);
    state.archive.number(each->handled, 0, 0xffffffff);
  }
}

} // namespace rush::sim
