#pragma once

#include "ui/floor/drag_path.h"
#include "ui/floor/floor_view.h"

#include <utility>

namespace rush {

/// The tile that a tool is aimed at, and the drag that it makes. Play, sketching, the sandbox's brushes and
/// the editor each have one.
class Pointing {
public:
  /// A pointer up to `slack` tiles off the floor still means its edge.
  explicit Pointing(int slack = 1) : slack_(slack) {}

  /// Follows the pointer while the player uses that, and else `byKeys`, if the tool has such a tile.
  void update(FloorView& view, const Shift& shift, Pick pick, std::optional<TilePos> byKeys = std::nullopt);
  bool byPointer() const { return byPointer_; }
  /// Nothing if the pointer is on a card or off the floor.
  std::optional<TilePos> tile() const { return tile_; }

  /// From the floor's nearest tile. What is dragged `byBody` keeps its offset from the floor under the
  /// pointer.
  void beginDrag(bool byBody = false);
  const std::optional<DragPath>& drag() const { return drag_; }
  /// Ends it, and returns it if there was one.
  std::optional<DragPath> endDrag() { return std::exchange(drag_, std::nullopt); }
  /// The drag, or else the one that a click would make.
  std::optional<DragPath> path() const { return drag_ || !tile_ ? drag_ : DragPath(*tile_); }

private:
  int slack_;
  bool byPointer_ = false;
  float pointerIdle_ = 0;
  std::optional<TilePos> tile_;
  TilePos nearest_;
  TilePos bodyOffset_;
  std::optional<TilePos> grip_;
  std::optional<DragPath> drag_;
};

} // namespace rush
