#pragma once

#include "game/shift.h"
#include "ui/ui.h"

namespace rush {

/// Which tile the player means: the one under the pointer while they use that, else the one ahead.
class Aim {
public:
  /// While `fetching`, the next click is meant for a machine that is not in hand yet.
  void update(Ui& ui, const Shift& shift, bool fetching = false);
  bool byPointer() const { return byPointer_; }
  /// Nothing if the pointer is on a card or off the floor.
  std::optional<TilePos> tile() const { return tile_; }
  /// The floor's tile nearest to the pointer, whatever lies over it: for a drag.
  TilePos floorTile() const { return floorTile_; }

private:
  bool byPointer_ = false;
  float pointerIdle_ = 0;
  std::optional<TilePos> tile_;
  TilePos floorTile_;
};

} // namespace rush
