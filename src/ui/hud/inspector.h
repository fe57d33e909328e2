#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// A card at the left that says what stands on the tile, what that is doing and how fast. It ends `above` the
/// margin. Bare floor gets none.
void drawInspector(FloorView& view, const Shift& shift, TilePos at, float above = 102);

} // namespace rush
