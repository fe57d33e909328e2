#pragma once

#include "view/measures.h"
#include "view/scene/shapes.h"
#include "view/scene/still_life.h"

namespace rush::view {

/// The wall in which the door of an intake or outtake is. There is none for a floor hatch.
std::optional<Facing> doorSide(const Factory& factory, TilePos at);

/// Blue for an intake and green for an outtake.
Color doorColor(const Moment& moment, TilePos at);

/// One straight run of outer wall, all of one height. A place on it is how far along it is, in tile
/// coordinates, how far out from its inner face, and how high.
struct OuterWall {
  enum class End : std::uint8_t { OuterCorner, InnerCorner, OtherHeight };

  /// That edge of the floor's rectangle, which the land around it follows whatever the hall's shape.
  OuterWall(const Moment& moment, Facing side);
  /// The run that stands on that side of this tile.
  OuterWall(const Moment& moment, Facing side, TilePos foot);

  const Factory& factory;
  Facing side;
  Vec3 along;
  Vec3 outward;
  int first = 0;
  int last;
  bool tall; ///< a wall is cut low where it would hide some of the floor

  /// The floor tile at its foot.
  TilePos tile(int index) const;
  /// The first and last tile that lie in the area; the first is the greater if none does.
  std::pair<int, int> spanIn(const TileRect& area) const;
  int length() const { return last - first + 1; }
  /// How it ends at `first` for -1, and at `last` for 1.
  End endToward(int way) const;
  /// The way, as -1 or 1, that leads clockwise round the hall.
  int clockwise() const { return wayOf(rightOf(side)).dotProduct(along) > 0 ? 1 : -1; }
  bool hasDoor(int index) const;
  bool hasDoorIn(int from, int to) const;

  Vec3 at(float place, float out = 0, float height = 0) const;
  Bounds box(float from, float to, float out0, float out1, float bottom, float top) const;
  /// Along and up.
  Surface face(Drawing& drawing, Pass pass, float out = 0) const {
    return {drawing, pass, at(0, out), along, Vec3::UNIT_Y};
  }
  /// Along and out.
  Surface ground(Drawing& drawing, Pass pass, float height = 0) const {
    return {drawing, pass, at(0, 0, height), along, outward};
  }
  Sides ends() const { return sideBit(leftOf(side)) | sideBit(rightOf(side)); }

private:
  int line_ = 0; ///< the row or column of the tiles at its foot
};

/// Those with a tile in the area.
std::vector<OuterWall> outerWallsIn(const Moment& moment, const TileRect& area);

} // namespace rush::view
