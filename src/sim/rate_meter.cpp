#include "sim/rate_meter.h"

#include "sim/state_archive.h"

namespace rush::sim {

void RateMeter::startSpan(Tick now) {
  start_ = now;
  handledAtStart_ = handled_;
}

[[gnu::noinline]] void RateMeter::measure(Tick now, Tick gap) {
  if (gap > longestPause) {
    items_ = ticks_ = pause_ = settled_ = 0;
    return startSpan(now);
  }
  if (isLongerThanUsual(gap)) {
    pause_ = gap;
    if (ticks_ < window) items_ = ticks_ = 0;
    settled_ = 0;
    return startSpan(now);
  }
  const Tick span = now - start_;
  const bool beat = 4 * gap >= 3 * pause_;
  const bool spedUp = span >= window + (ticks_ > 0 ? std::min(2 * pause_, window) : 0);
  // A short rush of items says little, but two like pauses in a row do.
  const bool longEnough = span >= shortestSpan || (span == gap && 3 * gap >= shortestSpan);
  if (!longEnough || (!beat && !spedUp)) return;
  items_ = handled_ - handledAtStart_;
  ticks_ = static_cast<std::uint16_t>(span);
  if (!beat) pause_ = gap;
  if (span < window) return;
  settled_ = 1;
  startSpan(now);
}

void RateMeter::fill(MachineReadout& readout, Tick now) const {
  readout.handled = handled_;
  readout.lastHandled = last_;
  if (!isLive(now)) return;
  if (items_ == 0 || ticks_ == 0) {
    readout.measuring = now - last_ <= window;
    return;
  }
  const auto items = static_cast<float>(items_);
  const auto measured = static_cast<float>(ticks_);
  // The rate holds still until the next item is overdue, and then sinks.
  const float usualPause = std::max(static_cast<float>(pause_), measured / items);
  const float overdue = std::max(static_cast<float>(now - last_) - 2 * usualPause, 0.0F);
  readout.perMinute = items * 60 * ticksPerSecond / (measured + 4 * overdue);
}

void RateMeter::describe(StateArchive& state) {
  if (!state.keepsLooks()) return;
  Archive& archive = state.archive;
  archive.number(handled_, 0, 0xffffffff);
  archive.number(last_, -longestTime, state.ticksRun);
  if (archive.format() == 1) return readFirstFormat(state);
  archive.number(start_, -longestTime, last_);
  archive.number(handledAtStart_, 0, 0xffffffff);
  archive.number(items_, 0, 0xffffffff);
  archive.number(ticks_, 0, 0xffff);
  Tick pause = pause_;
  bool settled = settled_ != 0;
  archive.number(pause, 0, longestPause);
  archive.flag(settled);
  pause_ = pause;
  settled_ = settled ? 1 : 0;
}

/// It held two earlier counts, and measured from the older.
void RateMeter::readFirstFormat(StateArchive& state) {
  for (const bool older : {true, false}) {
    state.archive.number(start_, -longestTime, state.ticksRun);
    state.archive.number(handledAtStart_, 0, 0xffffffff);
    if (!older || last_ <= start_ || last_ - start_ > 2 * longestPause) continue;
    items_ = handled_ - handledAtStart_;
    ticks_ = static_cast<std::uint16_t>(last_ - start_);
    if (items_ > 0) pause_ = std::min<std::uint32_t>(ticks_ / items_, longestPause);
  }
  start_ = last_;
  handledAtStart_ = handled_ - 1;
}

} // namespace rush::sim
