#pragma once

#include <algorithm>
#include <vector>

namespace rush::view {

/// Whole pixels, with y down. The right and bottom edges lie outside it.
struct PixelRect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool operator==(const PixelRect&) const = default;
  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool empty() const { return right <= left || bottom <= top; }
  PixelRect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
  PixelRect times(int factor) const { return {left * factor, top * factor, right * factor, bottom * factor}; }
  PixelRect grown(int margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
  PixelRect clippedTo(const PixelRect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  bool touches(const PixelRect& other) const { return !clippedTo(other).empty(); }
  PixelRect joinedWith(const PixelRect& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  /// What is left of it beside the other, in up to four pieces.
  std::vector<PixelRect> without(const PixelRect& other) const {
    const PixelRect hole = clippedTo(other);
    if (hole.empty()) return {*this};
    std::vector<PixelRect> pieces{{left, top, right, hole.top},
                                  {left, hole.bottom, right, bottom},
                                  {left, hole.top, hole.left, hole.bottom},
                                  {hole.right, hole.top, right, hole.bottom}};
    std::erase_if(pieces, [](const PixelRect& piece) { return piece.empty(); });
    return pieces;
  }
};

/// Rounds down, also below zero.
constexpr int roundedDown(int value, int step) { return value - (value % step + step) % step; }

} // namespace rush::view
