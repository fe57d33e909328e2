#pragma once

#include "ui/floor/floor_view.h"

namespace rush {

/// Zooms by wheel and keys, turns by keys, and pans by a drag with the middle or right button.
class CameraControls {
public:
  void act(FloorView& view, bool mayTurn = true);
  /// For when the walking keys have nobody to move.
  static void panByKeys(FloorView& view);
  /// The right button went down and up on this frame's floor without dragging.
  bool rightClicked() const { return rightClicked_; }
  bool middleClicked() const { return middleClicked_; }
  /// Shows the whole floor, until closeIn() or until the player zooms.
  void showWhole(FloorView& view);
  /// Follows the character again, if the floor is a large one.
  void closeIn(FloorView& view);

private:
  bool whole_ = false;
  float dragged_ = 0;
  bool rightClicked_ = false;
  bool middleClicked_ = false;
};

/// Buttons that turn and zoom, for a player who has only a pointer. They fill the row from its right end.
void drawCameraButtons(FloorView& view, Box row);

} // namespace rush
