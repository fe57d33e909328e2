#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// Shows the level's present prompt over the tile that it is about, and keeps it out of the player's way.
class HintBubble {
public:
  void draw(FloorView& view, const Shift& shift, PlayerId player = 0);

private:
  const Hint* hint_ = nullptr;
  float age_ = 0;
  float lift_ = 0;
  float opacity_ = 1;
};

} // namespace rush
