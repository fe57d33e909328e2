#pragma once

#include "plan/solve/fitting.h"

namespace rush::solve {

/// Forecasts when a design has delivered, from when each of its machines is built. It follows only the first
/// and the last item through each part, so it takes a microsecond where the real factory takes milliseconds.
class Flow {
public:
  /// `slots` gives each tile its place among the times that finish() gets.
  Flow(const Hall& hall, const Design& design, const Fitting& fitting, const Grid<int>& slots);

  /// With a fine for each robot that comes too late for its first item.
  std::int64_t finish(std::span<const Tick> built);

private:
  /// A part, or where the suppliers of one of its ingredients meet.
  struct Stage {
    int next = -1;
    int slot = 0;
    std::int64_t latency = 0;
    std::int64_t tail = 0; ///< from its first item to its last, at the least
    bool needsAll = false;
    bool fed = false;
    bool powered = false;
    bool generates = false;
    bool jams = false; ///< if an item passes before it stands
    std::int64_t first = 0;
    std::int64_t last = 0;
  };
  struct Queue;

  void addStages(const Hall& hall, const Design& design, const Fitting& fitting, const Grid<int>& slots);

  std::vector<Stage> stages_; ///< each after its next, and fuel lines last
  std::vector<int> pylons_;
  std::int64_t fine_ = 0;
  Tick lead_;
};

} // namespace rush::solve
