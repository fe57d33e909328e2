#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace rush {

enum class Facing : std::uint8_t { North, East, South, West };
inline constexpr std::array allFacings{Facing::North, Facing::East, Facing::South, Facing::West};

constexpr Facing turned(Facing facing, int quartersClockwise) {
  return static_cast<Facing>((static_cast<int>(facing) + quartersClockwise) & 3);
}
constexpr Facing rightOf(Facing facing) { return turned(facing, 1); }
constexpr Facing opposite(Facing facing) { return turned(facing, 2); }
constexpr Facing leftOf(Facing facing) { return turned(facing, 3); }

/// 0,0 is the north-west corner; x grows east and y grows south.
struct TilePos {
  int x = 0;
  int y = 0;

  bool operator==(const TilePos&) const = default;
  /// North first, then west: the order in which machines win a tie.
  constexpr bool operator<(TilePos other) const { return y != other.y ? y < other.y : x < other.x; }
};

constexpr TilePos step(TilePos from, Facing facing, int tiles = 1) {
  constexpr std::array east{0, 1, 0, -1};
  constexpr std::array south{-1, 0, 1, 0};
  const auto index = static_cast<std::size_t>(facing);
  return {from.x + east[index] * tiles, from.y + south[index] * tiles};
}

/// The larger of the two axis distances.
inline int tilesApart(TilePos a, TilePos b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// The way from one tile to another in the same row or column.
constexpr Facing facingToward(TilePos from, TilePos to) {
  if (from.x != to.x) return to.x > from.x ? Facing::East : Facing::West;
  return to.y > from.y ? Facing::South : Facing::North;
}

/// Both corners belong to the rectangle.
struct TileRect {
  TilePos first;
  TilePos last;

  bool operator==(const TileRect&) const = default;

  static constexpr TileRect between(TilePos a, TilePos b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }
  static constexpr TileRect around(TilePos middle, int radius) {
    return {{middle.x - radius, middle.y - radius}, {middle.x + radius, middle.y + radius}};
  }
  constexpr bool contains(TilePos at) const {
    return at.x >= first.x && at.x <= last.x && at.y >= first.y && at.y <= last.y;
  }
  constexpr TileRect clippedTo(TileRect other) const {
    return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
            {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
  }
  template <class Visit>
  constexpr void forEach(Visit visit) const {
    for (int y = first.y; y <= last.y; ++y)
      for (int x = first.x; x <= last.x; ++x) visit(TilePos{x, y});
  }
};

} // namespace rush
