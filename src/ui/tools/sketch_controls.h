#pragma once

#include "ui/floor/pointing.h"
#include "ui/hud/crew_cards.h"
#include "ui/tools/actor.h"

namespace rush {

/// Drawing ghost machines, and looking around. The walking keys move a cursor, which the camera follows.
class SketchControls {
public:
  explicit SketchControls(Actor actor);

  void act(FloorView& view, bool rightClicked);
  void draw(FloorView& view) const;
  /// The palette.
  void widgets(FloorView& view);
  std::vector<Prompt> prompts(const FloorView& view) const;
  void command(Control control, bool reversed);
  Held held(FloorView& view) const;

  TilePos cursor() const { return cursor_; }
  bool done() const { return done_; }

private:
  TilePos steppedCursor(FloorView& view);

  std::vector<Placement> ghostsFor(const DragPath& drag) const;

  Actor actor_;
  Pointing pointing_{0};
  std::vector<Placement> kinds_; ///< one of each that the level has
  std::size_t chosen_ = 0;
  Facing facing_ = Facing::East;
  Facing travel_ = Facing::East;
  TilePos cursor_;
  float untilStep_ = 0;
  float walkedFor_ = 0;
  bool done_ = false;
};

} // namespace rush
