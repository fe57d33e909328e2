#pragma once

#include "level/document/tag_tiles.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// What some elements take up on the floor, worked out once so that it can be shown on every frame.
class Footprint {
public:
  void add(const NewTag& tag);
  void add(const Document& document, const Tag& tag);

  bool empty() const { return !bounds_; }
  TilePos middle() const;
  bool fits(const FloorPlan& floor, TilePos offset = {}) const;
  void markTiles(FloorView& view, TileMark::Look look, TilePos offset = {}) const;
  /// As ghosts where it has machines, in blue if it fits and else in red.
  void preview(FloorView& view, const FloorPlan& floor, TilePos offset = {}) const;

private:
  void add(const NewTag& tag, std::span<const TilePos> tiles);

  struct Strip {
    TileRect area;
    bool machine = false;
  };
  std::vector<Strip> strips_; ///< neighbours in a row or column share one
  std::vector<Placement> ghosts_;
  std::optional<TileRect> bounds_;
};

} // namespace rush
