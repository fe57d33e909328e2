#include "ui/tools/actor.h"

#include "base/translate.h"
#include "game/sandbox.h"

namespace rush {

bool Actor::takeOneLike(TilePos at) { return pipette(*shift_, id_, at); }

void Actor::rewind(Control control, const Input& input) {
  perform(control == Control::Redo || input.shift ? Action::redo() : Action::undo());
}

void Actor::promptRewinding(std::vector<Prompt>& prompts) const {
  if (may(Action::redo())) prompts.push_back({Control::Redo, tr("Redo"), true});
  if (may(Action::undo())) prompts.push_back({Control::Undo, tr("Undo"), true});
}

FloorPoint wayWalked(FloorView& view) {
  const Vec walk = view.kit.input().walk();
  if (walk != Vec{}) view.camera.follow();
  return view.camera.floorDirection({walk.x, walk.y});
}

} // namespace rush
