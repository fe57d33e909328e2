#pragma once

#include "sim/geometry.h"

#include <OgreMatrix4.h>
#include <OgreVector.h>

#include <numbers>

namespace rush::view {

// The world's axes: x is east, y is up and z is south. One unit is one tile.

using Vec3 = Ogre::Vector3;
using Turn = Ogre::Quaternion;
using Transform = Ogre::Affine3;

inline constexpr float pi = std::numbers::pi_v<float>;

inline Vec3 above(float height) { return {0, height, 0}; }
inline Vec3 spotOf(TilePos at, float height = 0) {
  return {static_cast<float>(at.x), height, static_cast<float>(at.y)};
}
inline Vec3 wayOf(Facing facing) { return spotOf(step({}, facing)); }

/// Headings are radians clockwise from north.
inline float headingOf(Facing facing) { return static_cast<float>(facing) * pi / 2; }
inline float headingOf(const Vec3& way) { return std::atan2(way.x, -way.z); }
inline Vec3 wayOf(float heading) { return {std::sin(heading), 0, -std::cos(heading)}; }
inline Turn turnTo(float heading) { return {Ogre::Radian(-heading), Vec3::UNIT_Y}; }

inline Transform placed(const Vec3& at, float heading = 0, float scale = 1) {
  return {at, turnTo(heading), Vec3(scale)};
}
inline Transform placed(const Vec3& at, Facing facing, float scale = 1) {
  return placed(at, headingOf(facing), scale);
}
/// Lower and wider for a positive amount, taller and thinner for a negative one.
inline Transform squashed(float amount) {
  return Transform::getScale(1 + amount / 2, 1 - amount, 1 + amount / 2);
}

/// From 0 at `from` to 1 at `to`, and no further.
inline float ramp(float value, float from, float to) {
  return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}
inline float smoothRamp(float value, float from, float to) {
  const float share = ramp(value, from, to);
  return share * share * (3 - 2 * share);
}
/// What lies past the last whole number.
inline float fraction(double value) { return static_cast<float>(value - std::floor(value)); }

/// From 0 to 1, scattered, and always the same for the same numbers.
inline float scatter(int a, int b = 0, int c = 0) {
  std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9e3779b1U ^
                       static_cast<std::uint32_t>(b) * 0x85ebca77U ^
                       static_cast<std::uint32_t>(c) * 0xc2b2ae3dU ^ 0x27d4eb2fU;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  bits = (bits ^ bits >> 12) * 0x297a2d39U;
  return static_cast<float>((bits ^ bits >> 15) >> 8) / (1 << 24);
}

} // namespace rush::view
