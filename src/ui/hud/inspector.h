#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// A card that says what stands on the tile, what that is doing and how fast. It lies `inward` of the bottom
/// left margin. Bare floor gets none, and false.
bool drawInspector(FloorView& view, const Shift& shift, TilePos at, Vec inward = {0, 102});

} // namespace rush
