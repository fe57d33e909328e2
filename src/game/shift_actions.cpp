#include "base/translate.h"
#include "game/building/deed.h"
#include "game/building/errand.h"
#include "game/hands/hands.h"
#include "game/hands/throwing.h"

#include <utility>

namespace rush {
namespace {

using Verb = Action::Verb;

std::string whyNotNow(const ShiftState& state, const Action& action) {
  if (state.playerWith(action.player) == nullptr && !isForAll(action.verb))
    return tr("there is no such player");
  if (setsPace(action.verb)) return "";
  if (state.over() && action.verb != Verb::AdoptRules) return tr("the shift is over");
  return state.pilot && !state.pilotActing ? tr("you are only watching") : "";
}

/// Keys are sent on every frame, and only a change is worth a record.
bool changesNothing(const ShiftState& state, const Player& player, const Action& action) {
  return (action.verb == Verb::Steer && action.direction == player.character.steering()) ||
         (action.verb == Verb::StopLaying && !player.laying) ||
         (action.verb == Verb::AdoptRules && action.number == static_cast<int>(state.factory.rules())) ||
         (action.verb == Verb::Pause && (action.number != 0) == state.paused) ||
         (action.verb == Verb::SetSpeed && action.number == state.speed);
}

/// Returns why it could not be done after all, or nothing.
std::string begin(ShiftState& state, Player& player, const Action& action, Ruling& ruling) {
  if (action.verb == Verb::Place || action.verb == Verb::StartLaying)
    return startErrand(state, player, Action::build({*ruling.machine}));
  if (isErrand(action.verb)) return startErrand(state, player, action);
  carryOut(state, player, action, ruling);
  return "";
}

Ruling judgeHere(const ShiftState& state, const Action& action) {
  const Player& player = state.playerOrFirst(action.player);
  Ruling ruling = judge(state, player, action);
  ruling.inReach = inPosition(state, player, ruling);
  if (std::string reason = whyNotNow(state, action); !reason.empty()) {
    ruling.allowed = false;
    ruling.reason = std::move(reason);
  }
  return ruling;
}

/// Refused actions are noted too, so that playing them again needs no list of which ones leave a trace.
void note(ShiftState& state, const Action& action, const Ruling& ruling) {
  const TimedAction timed{state.factory.ticks(), action};
  if (state.journal) {
    if (ruling.draft && ruling.draft->destructive)
      state.journal->destructive.push_back(state.journal->actions.size());
    state.journal->actions.push_back(timed);
  }
  if (setsPace(action.verb)) return;
  if (state.recording) state.recording->actions.push_back(timed);
  ++state.changes;
}

} // namespace

Verdict Shift::query(const Action& action) const { return judgeHere(*state_, action); }

Verdict Shift::perform(const Action& action) {
  ShiftState& state = *state_;
  if (!whyNotNow(state, action).empty()) return query(action);
  Player& player = *state.playerWith(state.playerOrFirst(action.player).id);
  if (changesNothing(state, player, action)) return {};
  Ruling ruling = judgeHere(state, action);
  note(state, action, ruling);
  // Its errand passes over what a mate has changed.
  if (ruling.overtaken) static_cast<Verdict&>(ruling) = {};
  if (ruling.allowed) ruling.refuse(begin(state, player, action, ruling));

  const bool laysRun = action.verb == Verb::StartLaying && !player.slot.empty() && isBelt(player.slot.kind);
  if (laysRun) startLaying(state, player, action.at, ruling.allowed && ruling.inReach);
  const bool works = ruling.allowed && takesEffort(action.verb);
  if (works) state.startClock();
  // Where work takes time, there is none without the clock.
  if ((works || action.direction != Point{}) && !rules().instant && !state.pilotActing) state.paused = false;
  if (ruling.allowed) return ruling;
  // An early dash is no mistake, nor is carrying on from the end of a run, or a stroke that changes nothing.
  const bool expected = (action.verb == Verb::Dash && !player.character.canDash()) ||
                        (laysRun && player.laying->head) || (action.edit && action.edit->continuesStroke);
  if (!expected) {
    const TilePos at = ruling.target.value_or(ruling.tiles.empty() ? player.tile() : ruling.tiles.front());
    state.emit(player, {.kind = Event::Kind::Refused, .at = at, .text = ruling.reason});
  }
  return ruling;
}

Action Shift::actionAt(TilePos at, PlayerId id) const {
  if (factory().groundAt(at) == Ground::Rack) return Action::take(at).by(id);
  if (const auto machine = factory().machineAt(at); machine && machine->kind == MachineKind::Switch)
    return Action::flip(at).by(id);
  if (factory().isBroken(at)) return Action::mend(at).by(id);
  if (const std::optional<Action> byHand = handActionAt(*state_, player(id), at)) return byHand->by(id);
  if (player(id).slot.bare() && talkerNear(*state_, at, 0)) return Action::talk(at).by(id);
  return (player(id).slot.empty() ? Action::walkTo(at) : Action::place(at)).by(id);
}

Action Shift::throwAhead(PlayerId id) const {
  const Character& character = player(id).character;
  const Point way = character.steering() == Point{} ? character.way() : character.steering();
  const Point ahead = scaled(way, throwRange / lengthOf(way));
  return Action::throwAt({character.tile().x + ahead.x, character.tile().y + ahead.y}).by(id);
}

std::vector<Placement> Shift::previewRun(std::span<const TilePos> corners, PlayerId id) const {
  return heldRunThrough(*state_, player(id), corners);
}

void Shift::setPilot(std::shared_ptr<Pilot> pilot) {
  state_->assisted = state_->assisted || pilot;
  state_->journal.reset();
  state_->pilot = std::move(pilot);
}

void Shift::setRobots(std::shared_ptr<Pilot> robots) { state_->robots = std::move(robots); }

std::optional<Journal> Shift::takeJournal() {
  if (state_->journal) state_->journal->end = factory().ticks();
  return std::exchange(state_->journal, Journal{});
}

void Shift::catchUp(const Journal& journal) {
  const std::shared_ptr<Pilot> robots = std::exchange(state_->robots, nullptr);
  // Counted, since the clock of a shift that has not begun stands still.
  const auto runTo = [this](Tick until) {
    for (Tick left = until - factory().ticks(); left > 0; --left) tick();
  };
  for (const TimedAction& timed : journal.actions) {
    runTo(timed.tick);
    perform(timed.action);
  }
  runTo(journal.end);
  state_->robots = robots;
  state_->events = {};
}

} // namespace rush
