#pragma once

#include "game/reports/stall.h"
#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// A place on the floor that helped to lose a shift.
struct Culprit {
  TilePos at;
  std::string text;
};

Culprit culpritOf(const Stall& stall, const Factory& factory);
void drawPin(Kit& kit, Vec middle, int number);

/// The likeliest first.
std::vector<Culprit> findCulprits(const Shift& lost);

float culpritsHeight(Kit& kit, std::span<const Culprit> culprits, float width);
/// A numbered list in the box, and a pin with that number on each tile.
void drawCulprits(FloorView& view, Box box, std::span<const Culprit> culprits);

} // namespace rush
