#pragma once

#include "ui/ui.h"

namespace rush {

/// Zooms by wheel and keys, turns by keys, and pans by a drag with the middle or right button.
class CameraControls {
public:
  void act(Ui& ui, bool mayTurn = true);
  /// The right button went down and up on this frame's floor without dragging.
  bool rightClicked() const { return rightClicked_; }
  bool middleClicked() const { return middleClicked_; }
  /// Shows the whole floor, until closeIn() or until the player zooms.
  void showWhole(Ui& ui);
  /// Follows the character again, if the floor is a large one.
  void closeIn(Ui& ui);

private:
  bool whole_ = false;
  float dragged_ = 0;
  bool rightClicked_ = false;
  bool middleClicked_ = false;
};

/// Buttons that turn and zoom, for a player who has only a pointer. They fill the row from its right end.
void drawCameraButtons(Ui& ui, Box row);

} // namespace rush
