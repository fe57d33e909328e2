#pragma once

#include "view/live/machines.h"

namespace rush::view {

/// The running belts in view, their warnings, and the items on them.
class Belts {
public:
  void draw(const Live& live, const Jobs& jobs, const TileRect& visible);

private:
  void drawBelt(const Live& live, const Conveyor& belt);
  void drawItems(const Live& live, const Jobs& jobs, const TileRect& visible);

  /// How far each belt that stands still had run when it stopped.
  Cast<TilePos, double> stoppedAt_;
  std::vector<ItemSighting> items_;
};

} // namespace rush::view
