#pragma once

#include "ui/floor/floor_view.h"

namespace rush {

/// The buttons that went down and up on the floor without dragging, in this frame.
struct Clicks {
  bool right = false;
  bool middle = false;
};

/// Zooms by wheel and keys, turns by keys, and pans by a drag with the middle or right button.
class CameraControls {
public:
  void act(FloorView& view, bool mayTurn = true);
  /// For when the walking keys have nobody to move.
  static void panByKeys(FloorView& view);
  Clicks clicks() const { return clicks_; }
  /// Shows a floor whole, or widely if it is a huge one, until closeIn() or until the player zooms.
  void standBack(FloorView& view);
  /// Follows the character again, if the floor is a large one.
  void closeIn(FloorView& view);

private:
  bool whole_ = false;
  float dragged_ = 0;
  Clicks clicks_;
};

/// Buttons that turn and zoom, for a player who has only a pointer. They fill the row from its right end.
void drawCameraButtons(FloorView& view, Box row);

} // namespace rush
