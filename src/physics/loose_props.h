#pragma once

#include "physics/point.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace rush {

class Archive;

/// In tiles, with x east, y up and z south. The position is that of the middle of the prop's base.
struct PropPose {
  std::array<float, 3> position{};
  std::array<float, 4> rotation{1, 0, 0, 0}; ///< w, x, y, z; the identity is the pose it was set down in
};

/// Cones, boxes and barrels as rigid bodies. Characters shove them, and they never shove back.
class LooseProps {
public:
  struct Surroundings {
    TileTest solid;
    std::function<Point(TilePos)> beltMove; ///< in units a tick
  };

  LooseProps(const std::vector<TilePos>& tiles, Surroundings surroundings);
  ~LooseProps();

  struct Stride {
    Point from;
    Point to;
  };
  struct Bump {
    std::size_t stride = 0;
    TilePos at;
  };

  /// With one stride for each character. Only props near one of them move. Tells of one that was just bumped
  /// into.
  std::optional<Bump> tick(std::span<const Stride> strides);
  /// Sends those in front of a character flying. Returns the tile of one of them.
  std::optional<TilePos> kick(Point from, Point way);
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
