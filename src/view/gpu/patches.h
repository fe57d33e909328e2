#pragma once

#include "view/gpu/pixel_rect.h"

#include <cstdint>

namespace rush::view {

/// The parts of a view that something live covers, to the nearest cell.
class Patches {
public:
  static constexpr int cell = 32;

  void reset(const PixelRect& view);
  void add(const PixelRect& area);
  /// A few rectangles inside the view that hold all that was added, and do not overlap.
  std::vector<PixelRect> rectangles() const;

private:
  PixelRect view_;
  int columns_ = 0;
  std::vector<std::uint8_t> covered_;
};

} // namespace rush::view
