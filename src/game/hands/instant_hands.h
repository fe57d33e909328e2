#pragma once

#include "game/shift_state.h"
#include "level/solution.h"

namespace rush {

/// Follows a solution in no time, like its base, and also carries its items and waits for its times.
class InstantHands : public InstantBuilder {
public:
  /// It carries nothing at `end`, when no tick follows.
  InstantHands(ShiftState& state, std::size_t firstStep, Tick end)
      : InstantBuilder(state.factory, state.factory.orderProgress(), firstStep), state_(state), end_(end) {}

private:
  bool carry(const SolutionStep& step) override;
  bool waitUntil(Tick time) override { return factory_.ticks() >= time; }
  bool carryOne(const SolutionStep& step);

  ShiftState& state_;
  Tick end_;
};

} // namespace rush
