#pragma once

#include "sim/geometry.h"
#include "sim/units.h"

#include <cmath>
#include <functional>

namespace rush {

/// A place on the floor or a move across it, in whole units. The middle of tile 0,0 is 0,0.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

constexpr Point middleOf(TilePos tile) { return {tile.x * unitsPerTile, tile.y * unitsPerTile}; }

/// For points on the floor or within a few tiles of it.
constexpr TilePos tileOf(Point point) {
  constexpr int margin = 16;
  constexpr int shift = margin * unitsPerTile + unitsPerTile / 2;
  return {(point.x + shift) / unitsPerTile - margin, (point.y + shift) / unitsPerTile - margin};
}

constexpr Point toward(Facing facing, int units) {
  const TilePos offset = step({}, facing, units);
  return {offset.x, offset.y};
}

/// Square roots are exactly rounded, so this is the same on every machine.
inline double lengthOf(Point move) { return std::sqrt(1.0 * move.x * move.x + 1.0 * move.y * move.y); }

inline Point scaled(Point move, double factor) {
  return {static_cast<int>(std::lround(move.x * factor)), static_cast<int>(std::lround(move.y * factor))};
}

inline Point limited(Point move, int longest) {
  const double length = lengthOf(move);
  return length > longest ? scaled(move, longest / length) : move;
}

constexpr float inTiles(int units) { return static_cast<float>(units) / unitsPerTile; }

/// Says whether a tile is in the way.
using TileTest = std::function<bool(TilePos)>;

} // namespace rush
