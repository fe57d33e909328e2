#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"
#include "ui/kit/prompts.h"

namespace rush {

Paint crewPaint(PlayerId player);
/// The player's number, on their colour.
void drawCrewBadge(Canvas& canvas, Vec middle, PlayerId player);

/// What is in somebody's hands.
struct Held {
  std::string name;
  Picture picture;
  Symbol symbol = Symbol::None;
};
Held heldBy(FloorView& view, const Shift& shift, PlayerId player);

/// The room of one of several players: they stand at the left and the right in turn, from `above` the margin
/// up.
Box crewCardBox(const Canvas& canvas, std::size_t index, float above);
/// What they hold, with as many prompts over it as fit. Returns the one clicked.
std::optional<Control> drawCrewCard(Kit& kit, Box box, PlayerId player, const Held& held,
                                    std::span<const Prompt> prompts);

} // namespace rush
