#pragma once

#include "sim/readout.h"

namespace rush::sim {

class StateArchive;

/// Measures items a minute, at a cost only when one passes.
///
/// Items often come in bunches, so it measures from beat to beat: a beat is an item that ends one of the
/// line's longest pauses. A pause longer than those means that the line has slowed down, as when a queue has
/// cleared, and what came before it no longer counts.
class RateMeter {
public:
  void count(Tick now, int items = 1) {
    const Tick gap = now - last_;
    if (!settled_ || isLongerThanUsual(gap) || now - start_ >= window) measure(now, gap);
    handled_ += items;
    last_ = now;
  }

  Tick lastCounted() const { return last_; }
  /// Whether anything has passed lately.
  bool isLive(Tick now) const { return now - last_ <= longestPause; }
  void fill(MachineReadout& readout, Tick now) const;
  void describe(StateArchive& state);

private:
  static constexpr Tick shortestSpan = 4 * ticksPerSecond;
  static constexpr Tick window = 15 * ticksPerSecond;
  static constexpr Tick longestPause = 60 * ticksPerSecond;

  bool isLongerThanUsual(Tick gap) const { return gap > pause_ + pause_ / 8 + 1; }
  void measure(Tick now, Tick gap);
  void startSpan(Tick now);
  void readFirstFormat(StateArchive& state);

  std::uint32_t handled_ = 0;
  Tick last_ = -longestTime;
  // The span that is being measured.
  Tick start_ = -longestTime;
  std::uint32_t handledAtStart_ = 0;
  // The last measurement.
  std::uint32_t items_ = 0;
  std::uint16_t ticks_ = 0;
  std::uint16_t pause_ : 15 = 0;
  std::uint16_t settled_ : 1 = 0; ///< the measurement is of a whole window, at the present pace
};

} // namespace rush::sim
