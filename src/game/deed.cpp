#include "game/deed.h"

namespace rush {
namespace {

using State = Shift::State;
using Verb = Action::Verb;

void gesture(State& state, Doing doing, TilePos at) {
  if (state.sandbox()) return;
  state.gesture = doing;
  state.gestureEnd = state.factory.ticks() + state.catalog().rates().autopilotPause;
  state.character.lookAt(at);
}

void announce(State& state, Event::Kind kind, const Placement& machine) {
  const bool taking = kind == Event::Kind::Took || kind == Event::Kind::Lifted;
  gesture(state, taking ? Doing::Taking : Doing::Placing, machine.at);
  state.emit({.kind = kind, .at = machine.at, .machine = machine, .item = machine.item});
}

/// For the events of taking and putting back.
Placement stockOf(const Rack& rack) { return {.kind = rack.machine, .at = rack.at, .item = rack.item}; }

void announcePuttingBack(State& state) {
  if (const Rack* home = state.inventory.homeRack())
    state.emit({.kind = Event::Kind::PutBack, .at = home->at, .machine = stockOf(*home)});
}

void take(State& state, TilePos at) {
  const Rack* rack = state.inventory.rackAt(at);
  if (rack != state.inventory.homeRack()) announcePuttingBack(state);
  state.inventory.take(at);
  announce(state, Event::Kind::Took, stockOf(*rack));
}

void receive(State& state, const Placement& machine) {
  if (!state.inventory.stacksWith(machine)) announcePuttingBack(state);
  state.inventory.receive(machine);
  announce(state, Event::Kind::Lifted, machine);
}

void adjust(State& state, const Placement& changed, Event::Kind kind) {
  const Placement before = *state.factory.machineAt(changed.at);
  if (before != changed) makeChange(state, {.before = {{before}}, .after = {{changed}}});
  announce(state, kind, changed);
}

void sketch(State& state, const std::vector<Placement>& ghosts) {
  for (const Placement& ghost : ghosts)
    if (judge(state, Action::sketch({ghost})).allowed) state.sketch.add(tidied(ghost));
  state.emit({.kind = Event::Kind::Sketched, .at = ghosts.back().at, .machine = ghosts.back()});
}

void eraseCoveredGhosts(State& state, const Placement& machine) {
  machine.forEachTile([&](TilePos tile) { state.sketch.erase(tile); });
}

} // namespace

void makeChange(State& state, Change change) {
  applyPatch(state.factory, change.before, change.after);
  state.history.add(std::move(change));
  state.layoutChanged();
}

void carryOut(State& state, const Action& action, const Ruling& ruling) {
  switch (action.verb) {
  case Verb::Take: return take(state, action.at);
  case Verb::PutBack: announcePuttingBack(state); return state.inventory.putBack();
  case Verb::Choose:
    state.inventory.choose(action.kind, action.item);
    return state.noteForTutorial(Hint::Goal::Take);
  case Verb::TurnHeld:
    state.noteForTutorial(Hint::Goal::Rotate);
    return state.inventory.turnHeld(action.quarters);
  case Verb::ConfigureHeld:
    state.noteForTutorial(Hint::Goal::Configure);
    return state.inventory.configureHeld(action.item);
  case Verb::Rotate: return adjust(state, *ruling.machine, Event::Kind::Rotated);
  case Verb::Configure: return adjust(state, *ruling.machine, Event::Kind::Configured);
  case Verb::Lift: makeChange(state, {.before = {{*ruling.machine}}}); return receive(state, *ruling.machine);
  case Verb::Sweep:
    state.factory.sweep(action.at);
    gesture(state, Doing::Taking, action.at);
    return state.emit(
        {.kind = Event::Kind::Swept, .at = action.at, .machine = *state.factory.machineAt(action.at)});
  case Verb::Sketch: return sketch(state, action.machines);
  case Verb::EraseSketch:
    state.sketch.erase(action.at);
    return state.emit({.kind = Event::Kind::Sketched, .at = action.at});
  default: return;
  }
}

bool buildMachine(State& state, const Ruling& ruling, bool joinsPrevious) {
  const Placement& machine = *ruling.machine;
  if (!ruling.toBuild && (machine.span == 0 || !state.sandbox())) {
    state.inventory.setTunnelEntrance(machine.at);
    gesture(state, Doing::Placing, machine.at);
    return machine.span == 0;
  }

  const std::optional<Placement> replaced = state.factory.machineAt(machine.at);
  const bool relieves = replaced && replaced->kind == MachineKind::Worker;
  const bool onlyTurns = replaced && replaced->kind == machine.kind;
  Change change{.after = {{machine}}, .joinsPrevious = joinsPrevious};
  // A worker who has gone home stays there, except in the sandbox, where undo restores everything.
  if (replaced && (!relieves || state.sandbox())) change.before.machines = {*replaced};
  makeChange(state, std::move(change));
  eraseCoveredGhosts(state, machine);

  if (!onlyTurns) state.inventory.spend();
  if (replaced && !onlyTurns && !relieves) state.inventory.restock(*replaced);
  announce(state, onlyTurns ? Event::Kind::Rotated : Event::Kind::Placed, machine);
  if (relieves) state.emit({.kind = Event::Kind::WorkerRelieved, .at = machine.at, .machine = *replaced});
  return true;
}

bool retraceChange(State& state, History::Way way) {
  const Patch& from = leftBy(*state.history.next(way), way);
  const Patch& to = reachedBy(*state.history.next(way), way);
  applyPatch(state.factory, from, to);
  state.layoutChanged();
  if (state.sandbox()) return state.history.move(way);

  if (to.machines.empty()) {
    receive(state, from.machines[0]);
  } else if (from.machines.empty()) {
    state.inventory.spend();
    eraseCoveredGhosts(state, to.machines[0]);
    announce(state, Event::Kind::Placed, to.machines[0]);
  } else if (from.machines[0].kind != to.machines[0].kind) {
    state.inventory.withdraw(to.machines[0]);
    state.inventory.restock(from.machines[0]);
    announce(state, Event::Kind::Placed, to.machines[0]);
  } else {
    const bool turns = from.machines[0].facing != to.machines[0].facing;
    announce(state, turns ? Event::Kind::Rotated : Event::Kind::Configured, to.machines[0]);
  }
  return state.history.move(way);
}

} // namespace rush
