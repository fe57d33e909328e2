#include "ui/tools/gestures.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "ui/floor/speech.h"
#include "ui/hud/crew_cards.h"

namespace rush {
namespace {

/// A shorter press waves.
constexpr float pointsAfter = 0.3F;

void drawFlight(FloorView& view, const Actor& actor, TilePos landing) {
  constexpr int dots = 9;
  const CharacterPose pose = actor.pose();
  const FloorPoint to = FloorPoint::of(landing);
  for (int dot = 1; dot <= dots; ++dot) {
    const float share = static_cast<float>(dot) / dots;
    const Vec spot = view.spotOf(FloorPoint{std::lerp(pose.x, to.x, share), std::lerp(pose.y, to.y, share)},
                                 (1 - share) * (1.5F + 4 * share));
    view.canvas.disc(spot, 5.5F, paint::ink);
    view.canvas.disc(spot, 3.5F, crewPaint(actor.id()));
  }
}

} // namespace

Action Gestures::aimed(const Aiming& aiming, const Pointing& pointing) const {
  const std::optional<TilePos> at = pointing.tile();
  if (aiming.gesture == Control::Throw)
    return at && pointing.byPointer() ? Action::throwAt(*at) : actor_.shift().throwAhead(actor_.id());
  return at && (!aiming.key || aiming.age > pointsAfter) ? Action::point(*at) : Action::wave();
}

bool Gestures::act(const Input& input, float seconds, const Pointing& pointing, Spare spare) {
  // Standing still, the same key is Shift, and the same button is the pipette.
  if (input[Control::Dash].pressed && input.walk() != Vec{} && actor_.may(Action::dash()))
    actor_.perform(Action::dash());

  const auto begin = [&](Control gesture, Control key) {
    if (!input[key].pressed) return;
    if (gesture == Control::Throw && actor_.slot().bare())
      actor_.perform(Action::kick());
    else
      aiming_ = {gesture, key};
  };
  begin(Control::Throw, spare.sweep ? Control::Sweep : Control::Throw);
  begin(Control::Call, spare.configure ? Control::Configure : Control::Call);
  if (!aiming_) return false;

  aiming_->age += seconds;
  const Aiming aiming = *aiming_;
  const bool cancelled =
      input[Button::Right].released || (aiming.gesture == Control::Throw && actor_.slot().bare());
  const bool made = aiming.key ? !input[*aiming.key].held : input[Button::Left].pressed && pointing.tile();
  if (made && !cancelled) actor_.perform(aimed(aiming, pointing));
  if (made || cancelled) aiming_.reset();
  return !aiming.key || cancelled;
}

void Gestures::command(Control control) {
  const bool again = aiming_ && aiming_->gesture == control;
  aiming_.reset();
  if (control == Control::Dash)
    actor_.perform(Action::dash());
  else if (control == Control::Throw && actor_.slot().bare())
    actor_.perform(Action::kick());
  else if (!again)
    aiming_ = {control};
  else if (control == Control::Call)
    actor_.perform(Action::wave());
}

bool Gestures::draw(FloorView& view, const Pointing& pointing) const {
  if (!aiming_) return false;
  const Action action = aimed(*aiming_, pointing);
  if (action.verb == Action::Verb::Point) view.mark(action.at, TileMark::Look::Hint);
  if (action.verb != Action::Verb::Throw) return true;
  const Verdict verdict = actor_.query(action);
  if (!verdict.allowed || verdict.tiles.empty()) {
    drawSpeech(view.kit, view.spotOf(actor_.player().tile(), 2.4F), capitalised(verdict.reason), paint::alarm,
               Type::Caption);
    return true;
  }
  view.mark(verdict.tiles.front(), TileMark::Look::Allowed);
  drawFlight(view, actor_, verdict.tiles.front());
  return true;
}

bool Gestures::propInReach() const {
  const CharacterPose pose = actor_.pose();
  return std::ranges::any_of(actor_.shift().loosePropPoses(), [&](const PropPose& prop) {
    return std::hypot(prop.position[0] - pose.x, prop.position[2] - pose.y) < 1.4F;
  });
}

void Gestures::addPrompts(std::vector<Prompt>& prompts, Device device, Spare spare) const {
  const Shift& shift = actor_.shift();
  const bool onPad = device == Device::Gamepad;
  const bool byPointer = device == Device::Pointer;
  const auto clicked = [&](Control gesture) {
    return aiming_ && !aiming_->key && aiming_->gesture == gesture;
  };
  const bool bare = actor_.slot().bare();
  const bool mates = shift.players().size() > 1;
  // A machine is hardly worth throwing to nobody.
  if ((!onPad || spare.sweep) &&
      (bare ? propInReach()
            : (mates || actor_.slot().holdsItem()) && actor_.may(shift.throwAhead(actor_.id())))) {
    const char* label = bare                      ? tr("Kick")
                        : clicked(Control::Throw) ? tr("Cancel")
                        : byPointer               ? tr("Throw")
                                                  : tr("Hold to throw");
    prompts.insert(prompts.begin() + (prompts.empty() ? 0 : 1), {Control::Throw, label, true});
  }
  if (mates && (!onPad || spare.configure))
    prompts.push_back({Control::Call,
                       clicked(Control::Call) ? tr("Wave")
                       : byPointer            ? tr("Point")
                                              : tr("Wave or point"),
                       true});
  if (actor_.slot().empty() && shift.phase() != Phase::Plan &&
      (!byPointer || actor_.player().character.destination()))
    prompts.push_back({Control::Dash, tr("Dash"), true});
}

} // namespace rush
