#pragma once

#include "ui/floor/floor_view.h"

namespace rush {

/// Text in a bubble whose tail ends at `tip`. It stays on the canvas.
void drawSpeech(Kit& kit, Vec tip, std::string_view text, Paint paint, Type type = Type::Body);

void drawSpeech(Kit& kit, Box box, Vec tip, std::string_view text, Paint paint, Type type = Type::Body);
/// Where drawSpeech() puts that text if it is given no box.
Box speechBox(Kit& kit, Vec tip, std::string_view text, Type type = Type::Body);

/// What the character covers of the canvas, with what they carry.
Box characterBox(const FloorView& view, const CharacterPose& pose);

} // namespace rush
