#pragma once

#include "ui/ui.h"

namespace rush {

/// Zooms by wheel and keys, turns by keys, and pans by a drag with the middle or right button.
class CameraControls {
public:
  void act(Ui& ui, bool mayTurn = true);
  /// The right button went down and up on this frame's floor without dragging.
  bool rightClicked() const { return rightClicked_; }

private:
  float dragged_ = 0;
  bool rightClicked_ = false;
};

/// Buttons that turn and zoom, for a player who has only a pointer. They fill the row from its right end.
void drawCameraButtons(Ui& ui, Box row);

} // namespace rush
