#include "game/errand.h"

namespace rush {
namespace {

bool canLift(const Factory& factory, TilePos at) {
  const std::optional<Placement> machine = factory.machineAt(at);
  return machine && !machine->fixed && machine->kind != MachineKind::Worker;
}

/// Does steps until one has to wait. Returns whether one does.
bool followSolution(Shift::State& state) {
  if (!state.solutionStep) return false;
  Factory& factory = state.factory;
  const std::vector<SolutionStep>& steps = state.level->solution;
  for (std::size_t& next = *state.solutionStep; next < steps.size(); ++next) {
    const SolutionStep& step = steps[next];
    switch (step.kind) {
    case SolutionStep::Kind::Place: factory.place(step.machines); break;
    case SolutionStep::Kind::Sweep: factory.sweep(step.at); break;
    case SolutionStep::Kind::Lift:
      if (canLift(factory, step.at)) factory.remove(step.at);
      break;
    case SolutionStep::Kind::Wait:
      if (factory.orderProgress().index < step.order) return true;
    }
  }
  return false;
}

} // namespace

void Shift::simulate(Tick ticks, bool withSolution) {
  if (ticks <= 0 && !withSolution) return;
  State& state = *state_;
  Factory& factory = state.factory;
  if (withSolution && !state.solutionStep) state.solutionStep = 0;
  if (state.phase == Phase::Plan) state.phase = Phase::Building;
  state.assisted = true;
  state.recording.reset();
  state.pilot.reset();
  state.history = {};
  dropErrand(state);

  bool waiting = followSolution(state);
  const Tick end = factory.ticks() + std::min(ticks, lastTick - factory.ticks());
  for (Tick now = factory.ticks(); now < end;) {
    factory.tick();
    if (++now % ticksPerSecond == 0) state.production.sample(factory);
    if (waiting) waiting = followSolution(state);
  }
  state.layoutChanged();
}

} // namespace rush
