#pragma once

#include "ui/ui.h"

namespace rush {

/// Text in a bubble whose tail ends at `tip`. It stays on the canvas.
void drawSpeech(Ui& ui, Vec tip, std::string_view text, Paint paint, Type type = Type::Body);

void drawSpeech(Ui& ui, Box box, Vec tip, std::string_view text, Paint paint, Type type = Type::Body);
/// Where drawSpeech() puts that text if it is given no box.
Box speechBox(Ui& ui, Vec tip, std::string_view text, Type type = Type::Body);

/// What the character covers of the canvas, with what they carry.
Box characterBox(const Ui& ui, const CharacterPose& pose);

} // namespace rush
