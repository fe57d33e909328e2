#pragma once

#include "ui/input/vec.h"

#include <algorithm>

namespace rush {

/// A rectangle on the canvas. Layout is done by cutting strips off one.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Box around(Vec middle, float width, float height) {
    return {middle.x - width / 2, middle.y - height / 2, width, height};
  }

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Vec corner() const { return {x, y}; }
  Vec middle() const { return {x + width / 2, y + height / 2}; }
  bool contains(Vec at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
  bool overlaps(Box other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  Box inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  Box inset(float by) const { return inset(by, by); }
  Box moved(float across, float down) const { return {x + across, y + down, width, height}; }
  Box centred(float newWidth, float newHeight) const { return around(middle(), newWidth, newHeight); }
  /// Shifted as little as it takes to lie in `bounds`.
  Box keptInside(Box bounds) const {
    return {std::max(bounds.x, std::min(x, bounds.right() - width)),
            std::max(bounds.y, std::min(y, bounds.bottom() - height)), width, height};
  }
  /// One of `count` equal columns.
  Box column(int index, int count, float gap) const {
    const float each = (width - gap * (count - 1)) / count;
    return {x + (each + gap) * index, y, each, height};
  }

  // Each returns the strip, and leaves the rest less the gap.

  Box cutTop(float size, float gap = 0) {
    const Box strip{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return strip;
  }
  Box cutBottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, bottom() + gap, width, size};
  }
  Box cutLeft(float size, float gap = 0) {
    const Box strip{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return strip;
  }
  Box cutRight(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, y, size, height};
  }
};

} // namespace rush
