#pragma once

#include <algorithm>
#include <cstdint>

namespace rush::view {

/// As shown on screen, from 0 to 1.
struct Color {
  float r = 1;
  float g = 1;
  float b = 1;
  float a = 1;

  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<float>(rgb >> 16 & 255) / 255, static_cast<float>(rgb >> 8 & 255) / 255,
            static_cast<float>(rgb & 255) / 255};
  }
  constexpr Color withAlpha(float alpha) const { return {r, g, b, alpha}; }
  constexpr Color operator*(Color other) const {
    return {r * other.r, g * other.g, b * other.b, a * other.a};
  }
  constexpr Color operator*(float brightness) const {
    return {r * brightness, g * brightness, b * brightness, a};
  }
  constexpr Color toward(Color other, float share) const {
    return {r + (other.r - r) * share, g + (other.g - g) * share, b + (other.b - b) * share,
            a + (other.a - a) * share};
  }
  constexpr float lightness() const { return 0.3F * r + 0.59F * g + 0.11F * b; }
  /// 0xAABBGGRR
  constexpr std::uint32_t packed() const {
    const auto byte = [](float part) {
      return static_cast<std::uint32_t>(std::clamp(part * 256, 0.0F, 255.0F));
    };
    return byte(r) | byte(g) << 8 | byte(b) << 16 | byte(a) << 24;
  }
};

namespace palette {
inline constexpr Color white;
inline constexpr Color clear{0, 0, 0, 0};
inline constexpr Color ink = Color::hex(0x2b2740);
inline constexpr Color backdrop = Color::hex(0x404566);
inline constexpr Color cream = Color::hex(0xfffaee);
inline constexpr Color orange = Color::hex(0xff9a2e);
inline constexpr Color red = Color::hex(0xf0524f);
inline constexpr Color yellow = Color::hex(0xffd23f);
inline constexpr Color teal = Color::hex(0x2fc4b2);
inline constexpr Color purple = Color::hex(0x9b6bdf);
inline constexpr Color blue = Color::hex(0x3d8bfd);
inline constexpr Color green = Color::hex(0x58c95e);
inline constexpr Color slate = Color::hex(0x5a5f7d);
inline constexpr Color shadow = Color::hex(0x39356e).withAlpha(0.24F);
} // namespace palette

} // namespace rush::view
