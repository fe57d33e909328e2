#include "game/building/errand.h"
#include "game/hands/instant_hands.h"

namespace rush {

void Shift::simulate(Tick ticks, bool withSolution) {
  if (ticks <= 0 && !withSolution) return;
  ShiftState& state = *state_;
  Factory& factory = state.factory;
  if (withSolution && !state.solutionStep) state.solutionStep = 0;
  if (state.phase == Phase::Plan) state.phase = Phase::Building;
  state.assisted = true;
  state.recording.reset();
  setPilot(nullptr);
  for (Player& player : state.players) {
    player.building = {};
    dropErrand(player);
  }

  const std::span<const SolutionStep> steps = level().solution;
  const Tick end = factory.ticks() + std::min(ticks, lastTick - factory.ticks());
  InstantHands builder(state, state.solutionStep.value_or(steps.size()), end);
  bool built = builder.follow(steps);
  for (Tick now = factory.ticks(); now < end;) {
    factory.tick();
    if (++now % ticksPerSecond == 0) state.production.sample(factory);
    built = built || builder.follow(steps);
  }
  if (state.solutionStep) state.solutionStep = builder.step();
  state.layoutChanged();
}

} // namespace rush
