#pragma once

#include "sim/readout.h"

namespace rush {

class StateArchive;

/// Measures items a minute over the last quarter to half of a minute, at a cost only when one passes.
class RateMeter {
public:
  void count(Tick now, int items = 1) {
    handled_ += items;
    last_ = now;
    older_.items += items;
    newer_.items += items;
    if (now - newer_.since < window) return;
    // After a long silence, the old window would only hide the new rate.
    older_ = now - newer_.since > 4 * window ? Window{now, 0} : newer_;
    newer_ = {now, 0};
  }

  Tick lastCounted() const { return last_; }
  void fill(MachineReadout& readout, Tick now) const;
  void describe(StateArchive& state);

private:
  static constexpr Tick window = 15 * ticksPerSecond;
  struct Window {
    Tick since = -longestTime;
    std::uint32_t items = 0;
  };

  std::int64_t handled_ = 0;
  Tick last_ = -longestTime;
  Window older_;
  Window newer_;
};

} // namespace rush
