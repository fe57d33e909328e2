#pragma once

#include "physics/point.h"

namespace rush {

// The character's body. Each call gives a box only to the tiles that it can touch, and measures from
// the character's tile, so its answer is the same anywhere on a floor of any size.

inline constexpr int bodyRadius = unitsPerTile * 3 / 10;

/// Where the body ends up when it tries a move of under half a tile, sliding along what is solid.
Point slideBody(Point from, Point move, const TileTest& solid);

/// The nearest place at which the body touches nothing solid. Its own tile must be free.
Point freeBody(Point at, const TileTest& solid);

enum class Ray : std::uint8_t {
  Exact,  ///< in integers, and so the same on every system
  Bullet, ///< as in the first edition of the rules, which its replays need
};

/// Whether a ray reaches the middle of the target. It may graze one corner, but not slip between two.
bool inSight(Point from, TilePos target, const TileTest& wall, Ray cast = Ray::Exact);

} // namespace rush
