#pragma once

#include "sim/readout.h"
#include "view/gpu/drawing.h"
#include "view/hall/style.h"

namespace rush::view {

/// A plane with two axes, on which flat shapes are drawn.
struct Surface {
  Drawing& drawing;
  Pass pass;
  Vec3 origin;
  Vec3 across = Vec3::UNIT_X;
  Vec3 along = Vec3::UNIT_Z;

  /// Level, with `along` pointing that way.
  static Surface level(Drawing& drawing, Pass pass, const Vec3& origin, const Vec3& way) {
    return {drawing, pass, origin, way.crossProduct(Vec3::UNIT_Y), way};
  }
  /// Square to the eye, with `along` up.
  static Surface upright(Drawing& drawing, Pass pass, const Vec3& origin, float size = 1) {
    return {drawing, pass, origin, drawing.eye().right * size, drawing.eye().up * size};
  }

  Vec3 at(float u, float v) const { return origin + across * u + along * v; }
  void rectangle(float u0, float v0, float u1, float v1, Color color) const {
    fade(u0, v0, u1, v1, color, color);
  }
  /// From one colour at v0 to the other at v1.
  void fade(float u0, float v0, float u1, float v1, Color first, Color last) const;
  void frame(float u0, float v0, float u1, float v1, float width, Color color) const;
  /// A rectangle whose edge fades out over that distance.
  void blot(float u0, float v0, float u1, float v1, float blur, Color color) const;
  /// A filled circle has an inner radius of 0.
  void ring(float inner, float outer, Color color, int sides = 20) const;
  void bar(float u0, float v0, float u1, float v1, float width, Color color) const;

  // These lie round the origin and point along.

  void triangle(float halfWidth, float base, float tip, Color color) const;
  void chevron(float halfWidth, float thickness, Color color) const;
  /// With an ink border.
  void arrow(float size, Color color) const;
  void star(float radius, Color color) const;

  /// Draws the joints and the shades of the pieces inside a rectangle. They line up across rectangles.
  void tile(float u0, float v0, float u1, float v1, const Tiling& tiling, Color light = palette::white) const;
};

/// A lit and outlined box along the axes. On its open sides it runs on into another.
void addBlock(Drawing& drawing, const Bounds& box, Color top, Color side, Sides open = 0);

/// Whether an upright face that looks that way is seen.
inline bool faces(const Eye& eye, Facing side) { return wayOf(side).dotProduct(eye.toward) > 0; }

} // namespace rush::view
