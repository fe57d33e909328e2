#pragma once

#include "plan/solve/dice.h"
#include "sim/geometry.h"

#include <string>

namespace rush::generate {

enum class Shape : std::uint8_t { Pillars, Ell, Rooms, Canal, Tee, Dogleg, Road, Horseshoe, Ring, Cross };
inline constexpr std::array<std::string_view, 10> shapeNames{
    "pillars", "ell", "rooms", "canal", "tee", "dogleg", "road", "horseshoe", "ring", "cross"};

/// A bare building. Each floor tile can be walked to from every other.
struct HallMap {
  Shape shape = Shape::Pillars;
  std::vector<std::string> rows; ///< as in a level's `<map>`

  int width() const { return static_cast<int>(rows.front().size()); }
  int height() const { return static_cast<int>(rows.size()); }
  TileRect bounds() const { return {{0, 0}, {width() - 1, height() - 1}}; }
  bool isFloor(TilePos at) const { return bounds().contains(at) && rows[at.y][at.x] == '.'; }
  bool isWall(TilePos at) const { return bounds().contains(at) && rows[at.y][at.x] == '#'; }
  bool isOutdoors(TilePos at) const { return !isFloor(at) && !isWall(at); }
  std::vector<TilePos> floorTiles() const;
};

/// One that a hall of so many floor tiles has room for.
Shape chooseShape(int tiles, Dice& dice);

/// A hall with at least so many floor tiles, and not many more.
HallMap drawHall(Shape shape, int tiles, Dice& dice);

} // namespace rush::generate
