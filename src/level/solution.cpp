#include "level/solution.h"

namespace rush {

bool SolutionFollower::attempt(const SolutionStep& step) {
  switch (step.kind) {
  case SolutionStep::Kind::Place: return place(step.machines);
  case SolutionStep::Kind::Lift: return lift(step.at);
  case SolutionStep::Kind::Sweep: return sweep(step.at);
  case SolutionStep::Kind::WaitForEvent: return waitForEvent(step.event, step.firings);
  case SolutionStep::Kind::Mend: return mend(step.at);
  case SolutionStep::Kind::Walk: return walk(step.at);
  case SolutionStep::Kind::Flip: return flip(step.at, step.way);
  case SolutionStep::Kind::Carry: return carry(step);
  case SolutionStep::Kind::Pass: return pass(step);
  case SolutionStep::Kind::Wait: break;
  }
  return waitFor(step.order) && waitUntil(step.time);
}

bool SolutionFollower::follow(std::span<const SolutionStep> steps) {
  while (step_ < steps.size() && attempt(steps[step_])) ++step_;
  return step_ >= steps.size();
}

bool InstantBuilder::place(std::span<const Placement> machines) {
  factory_.place(machines);
  return true;
}

bool InstantBuilder::canLift(TilePos at) const {
  const std::optional<Placement> machine = factory_.machineAt(at);
  return machine && !machine->fixed && machine->kind != MachineKind::Worker;
}

bool InstantBuilder::lift(TilePos at) {
  if (canLift(at)) factory_.remove(at);
  return true;
}

bool InstantBuilder::canFlip(TilePos at) const {
  const std::optional<Placement> machine = factory_.machineAt(at);
  return machine && machine->kind == MachineKind::Switch && machine->item == noItem;
}

bool InstantBuilder::flip(TilePos at, Way way) {
  if (!canFlip(at)) return true;
  Placement machine = *factory_.machineAt(at);
  machine.tuning.way = way;
  factory_.adjust(machine);
  return true;
}

bool InstantBuilder::mend(TilePos at) {
  factory_.setBroken(at, false);
  return true;
}

bool InstantBuilder::sweep(TilePos at) {
  factory_.sweep(at);
  return true;
}

} // namespace rush
