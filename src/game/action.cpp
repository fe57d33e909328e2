#include "game/action.h"

namespace rush {
namespace {

enum class Nature : std::uint8_t { Pace, Free, OnTheSpot, Errand };

Nature natureOf(Action::Verb verb) {
  using enum Action::Verb;
  switch (verb) {
  case Pause:
  case SetSpeed: return Nature::Pace;
  case Steer:
  case StopLaying:
  case TurnHeld:
  case ConfigureHeld:
  case TuneHeld:
  case Talk:
  case Cancel:
  case Sketch:
  case EraseSketch:
  case ClearSketch:
  case UndoSketch:
  case RedoSketch:
  case AdoptRules:
  case Leave:
  case HandOver:
  case Wave:
  case Action::Verb::Point:
  case Join: return Nature::Free;
  case Begin:
  case PutBack:
  case Choose:
  case Throw:
  case Dash:
  case Kick:
  case Edit: return Nature::OnTheSpot;
  case WalkTo:
  case Take:
  case Place:
  case Build:
  case StartLaying:
  case Rotate:
  case Configure:
  case Tune:
  case Flip:
  case Lift:
  case Sweep:
  case PickUp:
  case PutDown:
  case Work:
  case Mend:
  case Undo:
  case Redo: break;
  }
  return Nature::Errand;
}

} // namespace

Action Action::steer(float east, float south) {
  const float length = std::hypot(east, south);
  if (!std::isfinite(length)) return {.verb = Verb::Steer};
  const float scale = fullSteer / std::max(length, 1.0F);
  return {.verb = Verb::Steer,
          .direction = {static_cast<int>(std::lround(east * scale)),
                        static_cast<int>(std::lround(south * scale))}};
}

Action Action::rebuild(FloorEdit edit) {
  return {.verb = Verb::Edit, .at = edit.area.first, .edit = std::make_shared<FloorEdit>(std::move(edit))};
}

bool setsPace(Action::Verb verb) { return natureOf(verb) == Nature::Pace; }
bool takesEffort(Action::Verb verb) { return natureOf(verb) >= Nature::OnTheSpot; }
bool isErrand(Action::Verb verb) { return natureOf(verb) == Nature::Errand; }

bool isHandWork(Action::Verb verb) {
  return verb == Action::Verb::PickUp || verb == Action::Verb::PutDown || verb == Action::Verb::Work;
}

bool isForAll(Action::Verb verb) {
  using enum Action::Verb;
  return setsPace(verb) || verb == Begin || verb == Join || verb == AdoptRules || verb == Sketch ||
         verb == ClearSketch;
}

} // namespace rush
