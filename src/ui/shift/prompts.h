#pragma once

#include "ui/ui.h"

namespace rush {

/// The space between the HUD and the window's edge.
inline constexpr float hudMargin = 20;

/// A key, and what it would do right now.
struct Prompt {
  Control control;
  std::string label;
  /// It does not depend on where the pointer is, so a click on it can stand for the key.
  bool clickable = false;
  Symbol button = Symbol::LeftClick; ///< stands for Use while the player has the pointer in hand
};

/// Lists them at the bottom right, the first on top, ending `above` the margin. Returns the one clicked.
std::optional<Control> drawPrompts(Ui& ui, std::span<const Prompt> prompts, float above = 0);

/// A small square button of the HUD that stands for a control, and names it when pointed at. True on a click.
bool toolButton(Ui& ui, Box box, Symbol symbol, Control control, bool on = false);

/// A line at the top of the window that says what state the game is in. It may name keys, as prose does.
void drawBanner(Ui& ui, std::string_view text);

/// Text in a bubble whose tail ends at `tip`. It stays on the canvas.
void drawSpeech(Ui& ui, Vec tip, std::string_view text, Paint paint, Type type = Type::Body,
                float widest = 300);

void drawSpeech(Ui& ui, Box box, Vec tip, std::string_view text, Paint paint, Type type = Type::Body);
/// Where drawSpeech() puts that text if it is given no box.
Box speechBox(Ui& ui, Vec tip, std::string_view text, Type type = Type::Body, float widest = 300);

/// What the character covers of the canvas, with what they carry.
Box characterBox(const Ui& ui, const Shift& shift);

} // namespace rush
