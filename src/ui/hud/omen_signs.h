#pragma once

#include "game/events/omens.h"
#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// Such as "Slicer breaks down".
std::string omenText(const Omen& omen, const Factory& factory);
/// A disc with a picture and a badge, the same on a timeline and on the floor.
void drawOmenSign(FloorView& view, Vec middle, float radius, const Omen& omen, const Factory& factory);
/// Along a track that spans these ticks. Signs that would overlap move up to make room.
void drawOmenTrack(FloorView& view, Box track, std::span<const Omen> omens, Tick from, Tick to,
                   const Factory& factory);

/// On and over the floor: the dark of a power cut, what comes soon, and what waits to be mended or to shut.
void drawOmensOnFloor(FloorView& view, const Shift& shift);
/// What comes in the next minute. It draws nothing if nothing does.
void drawTimeline(FloorView& view, Box room, const Shift& shift);
/// How much lower a banner has to be, to leave the timeline clear.
float roomForTimeline(const Shift& shift);

} // namespace rush
