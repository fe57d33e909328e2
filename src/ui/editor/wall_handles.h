#pragma once

#include "level/document/floor_edits.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// A knob on each outer wall, which names its point of the compass and resizes the floor when dragged.
class WallHandles {
public:
  /// They show only inside `room`.
  void frame(FloorView& view, Box room, Document& document, const FloorPlan& floor);

private:
  std::optional<Facing> held_;
  FloorPoint heldAt_;
};

} // namespace rush
