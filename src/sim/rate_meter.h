#pragma once

#include "sim/readout.h"

namespace rush::sim {

class StateArchive;

/// Measures items a minute over the last quarter to half of a minute, at a cost only when one passes.
class RateMeter {
public:
  void count(Tick now, int items = 1) {
    handled_ += items;
    last_ = now;
    if (now - newer_.time < window) return;
    // After a long silence, the old mark would only hide the new rate.
    older_ = now - newer_.time > 4 * window ? Mark{now, handled_} : newer_;
    newer_ = {now, handled_};
  }

  Tick lastCounted() const { return last_; }
  void fill(MachineReadout& readout, Tick now) const;
  void describe(StateArchive& state);

private:
  static constexpr Tick window = 15 * ticksPerSecond;
  struct Mark {
    Tick time = -longestTime;
    std::uint32_t handled = 0;
  };

  std::uint32_t handled_ = 0;
  Tick last_ = -longestTime;
  Mark older_;
  Mark newer_;
};

} // namespace rush::sim
