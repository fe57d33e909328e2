#pragma once

#include "ui/editor/floor_editor.h"

namespace rush {

/// The layers and tools to choose from, in as much of the top of `room` as they need.
void drawPalette(FloorView& view, Box room, FloorEditor& floor, const Catalog& catalog);

} // namespace rush
