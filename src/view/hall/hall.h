#pragma once

#include "view/hall/outer_wall.h"

namespace rush::view {

// Each paints the part of the building that belongs to one chunk.

void paintFloor(const StillLife& still);
void paintWalls(const StillLife& still);
/// Windows and their light, pipes, pillars and what hangs between them.
void paintFittings(const StillLife& still, const OuterWall& wall);
void paintDoors(const StillLife& still);
void paintYard(const StillLife& still, const OuterWall& wall);

/// A near door has a loading dock this long, so that its truck hides none of the floor.
inline constexpr float dockLength = 1.25F;

} // namespace rush::view
