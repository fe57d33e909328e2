#pragma once

#include "sim/factory.h"
#include "view/color.h"

namespace rush::view {

/// Those that depend on the hall, or on the player's settings.
struct MapColors {
  Color floor = Color::hex(0xe9e6df);
  Color prop = palette::slate;
  Color outtake = palette::green;
};

/// What a tile looks like when it is one pixel of a map.
Color mapColorOf(const Factory& factory, TilePos at, const MapColors& colors);

/// Of a yard, a canal or a road.
Color landColorOf(Ground ground);

} // namespace rush::view
