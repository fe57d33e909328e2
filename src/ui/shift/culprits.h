#pragma once

#include "game/shift.h"
#include "ui/ui.h"

namespace rush {

/// A place on the floor that helped to lose a shift.
struct Culprit {
  TilePos at;
  std::string text;
};

/// The likeliest first.
std::vector<Culprit> findCulprits(const Shift& lost);

float culpritsHeight(Ui& ui, std::span<const Culprit> culprits, float width);
/// A numbered list in the box, and a pin with that number on each tile. After ui.show().
void drawCulprits(Ui& ui, Box box, std::span<const Culprit> culprits);

} // namespace rush
