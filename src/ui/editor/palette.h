#pragma once

#include "ui/editor/floor_editor.h"

namespace rush {

/// The layers and tools to choose from, in as much of the top of `room` as they need.
void drawPalette(Ui& ui, Box room, FloorEditor& floor, const Catalog& catalog);

} // namespace rush
