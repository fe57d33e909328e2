#pragma once

#include "ui/floor/camera_controls.h"
#include "ui/hud/crew_cards.h"
#include "ui/tools/floor_controls.h"
#include "ui/tools/sketch_controls.h"

namespace rush {

/// A player's hands in a shift: they build, or else sketch. See Crew.
class ShiftControls {
public:
  explicit ShiftControls(const Actor& actor) : actor_(actor), building_(actor) {}

  const Actor& actor() const { return actor_; }
  bool sketching() const { return sketch_.has_value(); }
  void toggleSketching() {
    letGo();
    sketch_ = sketch_ ? std::nullopt : std::optional<SketchControls>(actor_);
  }

  bool act(FloorView& view, Clicks clicks) {
    const bool builds = !sketch_;
    builds ? building_.act(view, clicks.right) : sketch_->act(view, clicks.right);
    if (sketch_ && sketch_->done()) sketch_.reset();
    return builds;
  }
  void letGo() { building_.letGo(); }
  void draw(FloorView& view) const { sketch_ ? sketch_->draw(view) : building_.draw(view); }
  void widgets(FloorView& view) { sketch_ ? sketch_->widgets(view) : building_.widgets(view); }
  std::vector<Prompt> prompts(const FloorView& view) const {
    return sketch_ ? sketch_->prompts(view) : building_.prompts(view);
  }
  void command(FloorView& view, Control control) {
    sketch_ ? sketch_->command(control, false) : building_.command(view, control, std::nullopt);
  }
  Held held(FloorView& view) const {
    return sketch_ ? sketch_->held(view) : heldBy(view, actor_.shift(), actor_.id());
  }
  std::optional<TilePos> target() const { return sketch_ ? sketch_->cursor() : building_.target(); }
  std::optional<ItemQuestion> takeQuestion() { return building_.takeQuestion(); }

private:
  Actor actor_;
  FloorControls building_;
  std::optional<SketchControls> sketch_;
};

} // namespace rush
