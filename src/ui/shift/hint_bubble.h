#pragma once

#include "game/shift.h"
#include "ui/ui.h"

namespace rush {

/// Shows the level's present prompt over the tile that it is about, and keeps it out of the player's way.
class HintBubble {
public:
  /// After ui.show().
  void draw(Ui& ui, const Shift& shift);

private:
  const Hint* hint_ = nullptr;
  float age_ = 0;
  float lift_ = 0;
  float opacity_ = 1;
};

} // namespace rush
