#pragma once

#include "level/script.h"
#include "view/live/live.h"
#include "view/live/puppet.h"

namespace rush::view {

/// What a level's events put on the floor: gates, barriers across closed doors, forklifts, and the smoke of
/// broken robots.
class Troubles {
public:
  void draw(const Live& live);

private:
  /// Of a gate's tile or a barrier.
  struct Leaf {
    Leaf(Stage& stage, const Model& model, bool shut) : puppet(stage, model), open(shut ? 0 : 1) {}
    Puppet puppet;
    float open;
  };
  struct Truck {
    Truck(Stage& stage, const Model& model, float first) : puppet(stage, model), heading(first) {}
    Puppet puppet;
    float heading;
  };

  void drawLeaf(const Live& live, TilePos at, Facing across, bool gate);
  void drawForklift(const Live& live, const Forklift& forklift, std::size_t index);

  Cast<std::pair<TilePos, bool>, Leaf> leaves_;
  Cast<std::size_t, Truck> trucks_;
};

} // namespace rush::view
