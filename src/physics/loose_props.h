#pragma once

#include "physics/point.h"

#include <memory>
#include <optional>
#include <vector>

namespace rush {

class Archive;

/// In tiles, with x east, y up and z south. The position is that of the middle of the prop's base.
struct PropPose {
  std::array<float, 3> position{};
  std::array<float, 4> rotation{1, 0, 0, 0}; ///< w, x, y, z; the identity is the pose it was set down in
};

/// Cones, boxes and barrels as rigid bodies. The character shoves them, and they never shove back.
class LooseProps {
public:
  struct Surroundings {
    TileTest solid;
    std::function<Point(TilePos)> beltMove; ///< in units a tick
  };

  LooseProps(const std::vector<TilePos>& tiles, Surroundings surroundings);
  ~LooseProps();

  /// Only props near the character move. Returns the tile of one that it has just bumped into.
  std::optional<TilePos> tick(Point characterFrom, Point characterTo);
  /// Call when the layout has changed.
  void disturb();

  std::size_t size() const;
  PropPose pose(std::size_t index, float tickFraction = 1) const;

  void describe(Archive& archive);

private:
  struct Scene;
  std::unique_ptr<Scene> scene_;
};

} // namespace rush
