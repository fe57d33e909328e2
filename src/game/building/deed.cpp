#include "game/building/deed.h"

#include "game/building/errand.h"
#include "game/building/sketching.h"
#include "game/crew/antics.h"
#include "game/crew/elbow_room.h"
#include "game/crew/roster.h"
#include "game/hands/hands.h"
#include "game/hands/throwing.h"

#include <set>

namespace rush {
namespace {

using Verb = Action::Verb;

void changeFloor(ShiftState& state, const Player& player, Patch& from, Patch& to) {
  applyPatch(state.factory, from, to, state.rules.rebuildable);
  if (to.machines.size() == 1) letMatesOut(state, player, to.machines[0]);
  state.layoutChanged();
}

/// One that involves no stock.
void makeChange(ShiftState& state, Player& player, Change change) {
  changeFloor(state, player, change.before, change.after);
  player.building.add(std::move(change));
}

/// An undo leaves alone what a mate has put in the place of the player's own machines.
void spareMatesWork(const Factory& factory, Patch& from, Patch& to) {
  std::set<TilePos> changed;
  for (const Placement& machine : from.machines)
    if (const auto standing = factory.machineAt(machine.at);
        !standing || tidied(*standing) != tidied(machine))
      changed.insert(machine.at);
  for (Patch* side : {&from, &to})
    std::erase_if(side->machines, [&](const Placement& machine) { return changed.contains(machine.at); });
}

void gesture(ShiftState& state, Player& player, Doing doing, TilePos at) {
  if (state.rules.instant) return;
  state.gesture(player, doing, state.catalog().rates().autopilotPause);
  player.character.lookAt(at);
}

void announce(ShiftState& state, Player& player, Event::Kind kind, const Placement& machine) {
  const bool taking = kind == Event::Kind::Took || kind == Event::Kind::Lifted;
  gesture(state, player, taking ? Doing::Taking : Doing::Placing, machine.at);
  state.emit(player, {.kind = kind, .at = machine.at, .machine = machine, .item = machine.item});
}

/// For the events of taking and putting back.
Placement stockOf(const Rack& rack) { return {.kind = rack.machine, .at = rack.at, .item = rack.item}; }

/// Sets down an item, or announces that a machine is about to go back to its rack.
void makeRoomInSlot(ShiftState& state, Player& player) {
  setDownItem(state, player);
  if (const Rack* home = state.stock.homeOf(player.slot))
    state.emit(player, {.kind = Event::Kind::PutBack, .at = home->at, .machine = stockOf(*home)});
}

void take(ShiftState& state, Player& player, TilePos at) {
  const Rack* rack = state.stock.rackAt(at);
  if (rack != state.stock.homeOf(player.slot)) makeRoomInSlot(state, player);
  state.stock.take(player.slot, at);
  announce(state, player, Event::Kind::Took, stockOf(*rack));
}

void receive(ShiftState& state, Player& player, const Placement& machine) {
  if (!state.stock.stacksWith(player.slot, machine)) makeRoomInSlot(state, player);
  state.stock.receive(player.slot, machine);
  announce(state, player, Event::Kind::Lifted, machine);
}

void adjust(ShiftState& state, Player& player, const Placement& changed, Event::Kind kind) {
  const Placement before = *state.factory.machineAt(changed.at);
  if (before != changed) makeChange(state, player, {.before = {{before}}, .after = {{changed}}});
  announce(state, player, kind, changed);
}

void talk(ShiftState& state, const Player& player, TilePos at) {
  const std::size_t person = talkerNear(state, at, 1).value_or(0);
  state.emit(player, {.kind = Event::Kind::Said,
                      .at = at,
                      .text = state.bystanders.speak(person, state.factory.ticks()),
                      .speaker = state.level->cast.people[person].id});
}

void eraseCoveredGhosts(ShiftState& state, const Placement& machine) {
  machine.forEachTile([&](TilePos tile) { state.sketch.erase(tile); });
}

/// After an undo or a redo has put one machine, or none, in the place of another.
void settleStock(ShiftState& state, Player& player, std::span<const Placement> from,
                 std::span<const Placement> to) {
  if (to.empty()) return receive(state, player, from[0]);
  Event::Kind kind = Event::Kind::Placed;
  if (from.empty()) {
    state.stock.spend(player.slot);
    eraseCoveredGhosts(state, to[0]);
  } else if (from[0].kind != to[0].kind) {
    state.stock.withdraw(player.slot, to[0]);
    state.stock.restock(player.slot, from[0]);
  } else {
    kind = from[0].facing != to[0].facing ? Event::Kind::Rotated : Event::Kind::Configured;
  }
  announce(state, player, kind, to[0]);
}

} // namespace

void carryOut(ShiftState& state, Player& player, const Action& action, Ruling& ruling) {
  switch (action.verb) {
  case Verb::Steer:
    player.character.steer(action.direction);
    if (action.direction != Point{}) dropErrand(player);
    return;
  case Verb::StopLaying: return player.laying.reset();
  case Verb::Cancel:
    dropErrand(player);
    player.call.reset();
    return player.slot.tunnelEntrance.reset();
  case Verb::Take: return take(state, player, action.at);
  case Verb::PutBack: makeRoomInSlot(state, player); return state.stock.putBack(player.slot);
  case Verb::Choose:
    setDownItem(state, player);
    choose(player.slot, action.kind, action.item);
    return state.noteForTutorial(player, Hint::Goal::Take);
  case Verb::TurnHeld:
    player.slot.facing = turned(player.slot.facing, action.number);
    return state.noteForTutorial(player, Hint::Goal::Rotate);
  case Verb::ConfigureHeld:
    player.slot.item = action.item;
    return state.noteForTutorial(player, Hint::Goal::Configure);
  case Verb::Rotate: return adjust(state, player, *ruling.machine, Event::Kind::Rotated);
  case Verb::TuneHeld: player.slot.tuning = action.tuning.suiting(player.slot.kind); return;
  case Verb::Flip: return adjust(state, player, *ruling.machine, Event::Kind::Flipped);
  case Verb::Talk: return talk(state, player, action.at);
  case Verb::Tune:
  case Verb::Configure: return adjust(state, player, *ruling.machine, Event::Kind::Configured);
  case Verb::Lift:
    makeChange(state, player, {.before = {{*ruling.machine}}});
    return receive(state, player, *ruling.machine);
  case Verb::Sweep:
    state.factory.sweep(action.at);
    gesture(state, player, Doing::Taking, action.at);
    return state.emit(
        player,
        {.kind = Event::Kind::Swept, .at = action.at, .machine = *state.factory.machineAt(action.at)});
  case Verb::Mend:
    state.factory.setBroken(action.at, false);
    return state.emit(player,
                      {.kind = Event::Kind::Mended, .at = ruling.machine->at, .machine = *ruling.machine});
  case Verb::Sketch: return sketch(state, player, action.machines);
  case Verb::EraseSketch: return eraseGhosts(state, player, {*state.sketch.ghostAt(action.at)});
  case Verb::ClearSketch: return eraseGhosts(state, player, state.sketch.ghosts());
  case Verb::UndoSketch:
  case Verb::RedoSketch: return retraceSketch(state, player, wayOf(action));
  case Verb::Edit:
    makeChange(state, player, std::move(ruling.draft->change));
    return state.emit(player, {.kind = Event::Kind::Edited, .at = action.at});
  case Verb::Join: {
    const Player& joiner = admit(state, roleIn(action));
    return state.emit(joiner, {.kind = Event::Kind::Joined, .at = joiner.tile()});
  }
  case Verb::Leave: return dismiss(state, player);
  case Verb::HandOver: return handOver(player, roleIn(action));
  case Verb::PickUp: return pickUp(state, player, action);
  case Verb::PutDown: return putDown(state, player, action.at);
  case Verb::Throw: return throwLoad(state, player, action.at);
  case Verb::Dash: return dash(state, player);
  case Verb::Kick: return kick(state, player);
  case Verb::Wave: return callMate(state, player, player.tile());
  case Verb::Point: return callMate(state, player, action.at);
  case Verb::AdoptRules:
    return state.factory.setRules(std::clamp(static_cast<Rules>(action.number), Rules::First, newestRules));
  case Verb::Pause: state.paused = action.number != 0; return;
  case Verb::SetSpeed:
    if (action.number > state.speed) state.noteForTutorial(player, Hint::Goal::FastForward);
    state.speed = std::max(action.number, 1);
    return;
  case Verb::Begin:
  case Verb::WalkTo:
  case Verb::Place:
  case Verb::Build:
  case Verb::StartLaying:
  case Verb::Work:
  case Verb::Undo:
  case Verb::Redo: return;
  }
}

bool buildMachine(ShiftState& state, Player& player, const Ruling& ruling, bool joinsPrevious) {
  const Placement& machine = *ruling.machine;
  if (!ruling.toBuild && (machine.span == 0 || !state.rules.instant)) {
    player.slot.tunnelEntrance = machine.at;
    gesture(state, player, Doing::Placing, machine.at);
    return machine.span == 0;
  }

  const std::optional<Placement> replaced = state.factory.machineAt(machine.at);
  const bool relieves = replaced && replaced->kind == MachineKind::Worker;
  const bool onlyTurns = replaced && replaced->kind == machine.kind;
  Change change{.after = {{machine}}, .joinsPrevious = joinsPrevious};
  // A worker who has gone home stays there, except where undo restores everything.
  if (replaced && (!relieves || state.rules.rebuildable)) change.before.machines = {*replaced};
  makeChange(state, player, std::move(change));
  eraseCoveredGhosts(state, machine);

  if (!onlyTurns) state.stock.spend(player.slot);
  if (replaced && !onlyTurns && !relieves) state.stock.restock(player.slot, *replaced);
  announce(state, player, onlyTurns ? Event::Kind::Rotated : Event::Kind::Placed, machine);
  if (relieves)
    state.emit(player, {.kind = Event::Kind::WorkerRelieved, .at = machine.at, .machine = *replaced});
  return true;
}

bool retraceChange(ShiftState& state, Player& player, History::Way way) {
  return player.building.retrace(way, [&](Patch& from, Patch& to) {
    if (state.rules.rebuildable && state.crewSize() > 1) spareMatesWork(state.factory, from, to);
    changeFloor(state, player, from, to);
    if (!state.rules.rebuildable) settleStock(state, player, from.machines, to.machines);
  });
}

} // namespace rush
