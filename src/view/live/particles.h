#pragma once

#include "view/gpu/drawing.h"

namespace rush::view {

/// A handful of particles thrown from one point. Where each is follows from its age alone, so they keep no
/// state, stand still in a pause, and are there in the first frame after a load.
struct Spray {
  enum class Shape : std::uint8_t { Puff, Chip, Spark, Star };

  Shape shape = Shape::Puff;
  int count = 1;
  float life = 1; ///< in seconds
  float size = 0.1F;
  float spread = 0; ///< the speed outwards, which the air soon takes away
  float rise = 0;   ///< the speed upwards
  float gravity = 0;
  Color color = palette::white;
  bool festive = false; ///< each in another colour
  float startRadius = 0;

  Spray colored(Color other) const {
    Spray copy = *this;
    copy.color = other;
    return copy;
  }
  void draw(Drawing& drawing, const Vec3& from, float age, int seed) const;
  /// Throws again and again, this many seconds apart.
  void stream(Drawing& drawing, const Vec3& from, double time, float every, int seed) const;
};

namespace sprays {
using enum Spray::Shape;
inline constexpr Color dustColor = Color::hex(0xfffdf6);
inline constexpr Color smokeColor = Color::hex(0x8b8aa3);
inline constexpr Color sparkColor = Color::hex(0xffc93a);

inline constexpr Spray steam{Puff, 1, 1.5F, 0.12F, 0.22F, 0.55F};
inline constexpr Spray smoke{Puff, 1, 1.3F, 0.13F, 0.25F, 0.7F, 0, smokeColor};
inline constexpr Spray footDust{Puff, 2, 0.42F, 0.085F, 0.55F, 0.3F, 0, dustColor};
inline constexpr Spray landing{Puff, 12, 0.5F, 0.125F, 1.7F, 0.2F, 0, dustColor, false, 0.42F};
inline constexpr Spray vanishing{Puff, 9, 0.45F, 0.17F, 1.3F, 0.9F, 0, dustColor, false, 0.15F};
inline constexpr Spray chips{Chip, 2, 0.55F, 0.042F, 1.9F, 2.4F, 10};
inline constexpr Spray sparks{Spark, 2, 0.38F, 0.04F, 2.2F, 2, 8, sparkColor};
inline constexpr Spray impact{Spark, 9, 0.3F, 0.05F, 3.4F, 1, 4, sparkColor, false, 0.14F};
inline constexpr Spray twinkle{Star, 6, 0.6F, 0.13F, 1.7F, 1.9F, 3.5F, palette::yellow};
inline constexpr Spray confetti{Chip, 70, 2.4F, 0.07F, 9, 4.6F, 4.2F, palette::white, true};
inline constexpr Spray firework{Star, 30, 1.5F, 0.2F, 7, 0, 1.4F};
} // namespace sprays

} // namespace rush::view
