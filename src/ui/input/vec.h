#pragma once

#include <cmath>

namespace rush {

/// A point or a size on the canvas, in design units.
struct Vec {
  float x = 0;
  float y = 0;

  bool operator==(const Vec&) const = default;
  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
  float length() const { return std::hypot(x, y); }
};

} // namespace rush
