#pragma once

#include "view/color.h"
#include "view/gpu/pixel_rect.h"
#include "view/models/mesh.h"

namespace rush::view {

/// The way the world is looked at, and lit. It projects onto the sheet: an endless page of pixels with
/// the world's origin at 0,0, of which the window shows a part.
struct Eye {
  Eye() : Eye(0, 1) {}
  Eye(float heading, float scale);

  float heading;
  float scale;    ///< pixels a tile
  float inkWidth; ///< in pixels
  Vec3 right;
  Vec3 up;
  Vec3 toward; ///< the viewer
  /// It turns with the camera, so that every quarter turn is lit as well as the first.
  Vec3 light;

  // Everything drawn has to lie within this distance of this point.
  Vec3 depthMiddle = Vec3::ZERO;
  float depthReach = 50;

  /// How far ink is brought towards the viewer, so that the surface that it outlines does not hide it.
  float inkLift() const { return (inkWidth * 1.5F + 0.6F) / scale; }
  /// A colour as the toon shader would light it.
  Color lit(Color color, const Vec3& normal) const;
  /// Flattens things along the light onto level ground of that height.
  Transform shadowOnto(float ground) const;
  /// The part of the sheet that a box covers, with room for its outline.
  PixelRect cover(const Bounds& box, const Transform& transform = Transform::IDENTITY) const;
};

} // namespace rush::view
