#pragma once

#include "game/shift.h"
#include "ui/shift/drag_path.h"
#include "ui/ui.h"

namespace rush {

/// Drawing ghost machines, and looking around. The walking keys move a cursor, which the camera follows.
class SketchControls {
public:
  explicit SketchControls(const Shift& shift);

  /// After ui.show(). False once the player is done.
  bool frame(Ui& ui, Shift& shift, bool rightClicked);
  TilePos cursor() const { return cursor_; }

private:
  void moveCursor(Ui& ui, const Shift& shift);
  void drawPalette(Ui& ui, const Shift& shift);
  std::vector<Placement> pending() const;

  std::vector<Placement> kinds_; ///< one of each that the level has
  std::size_t chosen_ = 0;
  Facing facing_ = Facing::East;
  Facing travel_ = Facing::East;
  TilePos cursor_;
  bool onFloor_ = true;
  float untilStep_ = 0;
  float walkedFor_ = 0;
  std::optional<DragPath> drag_;
};

} // namespace rush
