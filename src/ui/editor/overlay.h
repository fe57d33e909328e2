#pragma once

#include "ui/editor/workbench.h"
#include "ui/floor/floor_view.h"

/// What the editor shows over the floor.
namespace rush {

/// A number in a pill, over a tile.
void drawBadge(Kit& kit, Vec middle, std::size_t number, Paint paint);

/// The solution's machines as ghosts, and its steps' numbers.
void markSolution(FloorView& view, const Level& level);

/// A line at the bottom of `room` that says whether a level with no problems is proven, or what to do next.
void drawStanding(Kit& kit, Box room, const Workbench& bench);

} // namespace rush
