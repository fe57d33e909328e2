#pragma once

#include "game/shift.h"
#include "ui/sandbox/floor_picture.h"
#include "ui/ui.h"

namespace rush {

/// The whole floor, turned as the camera sees it. Pressing on it moves the camera there.
class Minimap {
public:
  static Box box(const Ui& ui);
  /// After ui.show().
  void draw(Ui& ui, const Shift& shift);

private:
  FloorPicture picture_;
  Texture texture_ = nullptr;
};

} // namespace rush
