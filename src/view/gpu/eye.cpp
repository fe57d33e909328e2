#include "view/gpu/eye.h"

#include "view/camera.h"

namespace rush::view {

Eye::Eye(float heading, float scale)
    : heading(heading), scale(scale), inkWidth(std::clamp(0.45F + scale * 0.0175F, 0.7F, 5.0F)),
      right(wayOf(heading + pi / 2)) {
  const Vec3 ahead = wayOf(heading);
  up = ahead * Camera::tiltSine + above(Camera::tiltCosine);
  toward = above(Camera::tiltSine) - ahead * Camera::tiltCosine;
  light = (above(0.83F) - right * 0.52F - ahead * 0.2F).normalisedCopy();
}

Color Eye::lit(Color color, const Vec3& normal) const {
  const float facing = normal.dotProduct(light);
  constexpr Color shade{0.72F, 0.72F, 0.85F};
  constexpr Color half{0.91F, 0.9F, 0.94F};
  return color *
         shade.toward(half, ramp(facing, -0.15F, 0.4F)).toward(palette::white, ramp(facing, 0.6F, 0.75F));
}

Transform Eye::shadowOnto(float ground) const {
  // Shorter than the light would cast them, so that they stay near what casts them.
  const Vec3 slope = light * (-0.8F / light.y);
  return {1, slope.x, 0, -slope.x * ground, 0, 0, 0, ground, 0, slope.z, 1, -slope.z * ground};
}

PixelRect Eye::cover(const Bounds& box, const Transform& transform) const {
  const Vec3 middle = transform * box.middle() * scale;
  const Vec3 half = box.size() * (scale / 2);
  const float margin = inkWidth + 2;
  const float wide = (right * transform.linear()).absDotProduct(half) + margin;
  const float high = (up * transform.linear()).absDotProduct(half) + margin;
  const float x = middle.dotProduct(right);
  const float y = -middle.dotProduct(up);
  return {static_cast<int>(x - wide), static_cast<int>(y - high), static_cast<int>(x + wide) + 1,
          static_cast<int>(y + high) + 1};
}

} // namespace rush::view
