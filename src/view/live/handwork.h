#pragma once

#include "view/live/effects.h"
#include "view/live/puppet.h"

namespace rush::view {

/// A machine or an item as it is carried, standing on `place`.
void drawLoad(const Live& live, std::optional<MachineKind> machine, ItemId item, const Transform& place,
              Finish finish, bool shadow);

/// The benches' moving parts, and whatever lies about or is in the air.
class Handwork {
public:
  void draw(const Live& live, const TileRect& visible);

private:
  void drawBenches(const Live& live, const TileRect& visible);

  Cast<TilePos, Puppet> benches_;
  bool surveyed_ = false;
  std::vector<TilePos> benchTiles_;
};

} // namespace rush::view
