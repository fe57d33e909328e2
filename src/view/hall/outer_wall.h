#pragma once

#include "view/measures.h"
#include "view/scene/shapes.h"
#include "view/scene/still_life.h"

namespace rush::view {

/// The wall in which the door of an intake or outtake is. There is none for a floor hatch.
std::optional<Facing> doorSide(const Factory& factory, TilePos at);

/// Blue for an intake and green for an outtake.
Color doorColor(const Moment& moment, TilePos at);

/// One outer wall. A place on it is how far along it is, in tile coordinates, how far out from its inner
/// face, and how high.
struct OuterWall {
  OuterWall(const Moment& moment, Facing side);

  const Factory& factory;
  Facing side;
  Vec3 along;
  Vec3 outward;
  int length;
  bool tall; ///< the near walls are cut low

  /// The floor tile at its foot.
  TilePos tile(int index) const;
  /// The first and last tile that lie in the area; the first is the greater if none does.
  std::pair<int, int> spanIn(const TileRect& area) const;
  bool hasDoor(int index) const;
  bool hasDoorIn(int first, int last) const;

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
};

} // namespace rush::view
