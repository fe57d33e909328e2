#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"
#include "ui/hud/floor_picture.h"

namespace rush {

/// The whole floor, turned as the camera sees it. Pressing on it moves the camera there.
class Minimap {
public:
  static Box box(const Kit& kit);
  void draw(FloorView& view, const Shift& shift, Box frame);

private:
  FloorPicture picture_;
  Texture texture_ = nullptr;
};

} // namespace rush
