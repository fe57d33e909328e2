#pragma once

#include "view/camera.h"

namespace rush {

class Shift;

/// What the pointer can take hold of, besides the floor.
enum class Pick : std::uint8_t {
  Ground,
  Doorways, ///< any part of an outer wall, which stands for the tile at its foot
  Machines, ///< the bodies of machines and racks, and doors
  Things,   ///< those, and walls, props and the player at the start
};

/// It may lie off the floor.
TilePos tileUnder(const Camera& camera, const Shift& shift, Pixel pixel, Pick pick);

} // namespace rush
