#pragma once

#include "view/live/live.h"
#include "view/marks.h"

namespace rush::view {

/// The highlight, marked tiles, the grid and the shift's sketch.
class Markings {
public:
  void draw(const Live& live, const Marks& marks, const TileRect& visible);

private:
  std::optional<std::uint32_t> sketchRevision_;
  std::vector<Placement> sketch_;
};

} // namespace rush::view
