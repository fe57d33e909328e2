#include "game/deed.h"
#include "game/errand.h"
#include "game/translate.h"

namespace rush {
namespace {

using State = Shift::State;
using Verb = Action::Verb;

/// Keys going up and down, which must never be missed or complained about.
bool isInputState(Verb verb) { return verb == Verb::Steer || verb == Verb::StopLaying; }

/// It takes no effort, so it neither starts the clock nor waits for it.
bool isFree(Verb verb) {
  return isInputState(verb) || verb == Verb::TurnHeld || verb == Verb::ConfigureHeld ||
         verb == Verb::Cancel || verb == Verb::Sketch || verb == Verb::EraseSketch;
}

std::string whyNotNow(const State& state, Verb verb) {
  if (state.over()) return tr("the shift is over");
  if (state.pilot && !state.pilotActing) return tr("you are only watching");
  if (state.paused && !state.pilotActing && !state.sandbox() && !isFree(verb))
    return tr("the game is paused");
  return "";
}

void steer(State& state, Point direction) {
  state.character.steer(direction);
  if (direction != Point{}) dropErrand(state);
}

/// Returns why it could not be done after all, or nothing.
std::string begin(State& state, const Action& action, const Ruling& ruling) {
  switch (action.verb) {
  case Verb::Begin: break;
  case Verb::Steer: steer(state, action.direction); break;
  case Verb::StopLaying: state.laying.reset(); break;
  case Verb::Cancel:
    dropErrand(state);
    state.inventory.setTunnelEntrance(std::nullopt);
    break;
  case Verb::Place:
  case Verb::StartLaying: return startErrand(state, Action::build({*ruling.machine}));
  case Verb::WalkTo:
  case Verb::Take:
  case Verb::Build:
  case Verb::Rotate:
  case Verb::Configure:
  case Verb::Lift:
  case Verb::Sweep:
  case Verb::Undo:
  case Verb::Redo: return startErrand(state, action);
  default: carryOut(state, action, ruling);
  }
  return "";
}

Ruling judgeHere(const State& state, const Action& action) {
  Ruling ruling = judge(state, action);
  ruling.inReach = inPosition(state, ruling);
  if (std::string reason = whyNotNow(state, action.verb); !reason.empty()) {
    ruling.allowed = false;
    ruling.reason = std::move(reason);
  }
  return ruling;
}

} // namespace

Verdict Shift::query(const Action& action) const { return judgeHere(*state_, action); }

Verdict Shift::perform(const Action& action) {
  State& state = *state_;
  if (action.verb == Verb::Steer && action.direction == state.character.steering()) return {};
  if (action.verb == Verb::StopLaying && !state.laying) return {};
  Ruling ruling = judgeHere(state, action);
  if (!whyNotNow(state, action.verb).empty()) return ruling;

  // Refused actions are recorded too, so that a replay needs no list of which ones leave a trace.
  if (state.recording) state.recording->actions.push_back({state.factory.ticks(), action});
  ++state.changes;
  if (ruling.allowed) {
    ruling.reason = begin(state, action, ruling);
    ruling.allowed = ruling.reason.empty();
  }
  const bool laysRun = action.verb == Verb::StartLaying && !slot().empty() && isBelt(slot().kind);
  if (laysRun) startLaying(state, action.at, ruling.allowed && ruling.inReach);
  if (ruling.allowed && !isFree(action.verb)) state.startClock();
  // Carrying on from the end of a run is no mistake.
  if (!ruling.allowed && !(laysRun && state.laying->head)) {
    const TilePos at = ruling.tiles.empty() ? characterTile() : ruling.target.value_or(ruling.tiles.front());
    state.emit({.kind = Event::Kind::Refused, .at = at, .text = ruling.reason});
  }
  return ruling;
}

Action Shift::actionAt(TilePos at) const {
  if (factory().groundAt(at) == Ground::Rack) return Action::take(at);
  return slot().empty() ? Action::walkTo(at) : Action::place(at);
}

std::vector<Placement> Shift::previewRun(std::span<const TilePos> corners) const {
  return heldRunThrough(*state_, corners);
}

std::optional<TilePos> Shift::destination() const { return state_->character.destination(); }
bool Shift::onErrand() const { return state_->errand.has_value(); }

std::vector<Placement> Shift::queuedMachines() const {
  if (!onErrand()) return {};
  const std::vector<Placement>& machines = state_->errand->action.machines;
  return {machines.begin() + static_cast<std::ptrdiff_t>(state_->errand->next), machines.end()};
}

void Shift::setPilot(std::shared_ptr<Pilot> pilot) {
  state_->assisted = state_->assisted || pilot;
  state_->pilot = std::move(pilot);
}

bool Shift::piloted() const { return state_->pilot != nullptr; }

} // namespace rush
