#pragma once

#include "ui/kit/kit.h"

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

/// Lists them at the bottom right, the first on top. Returns the one clicked.
std::optional<Control> drawPrompts(Kit& kit, std::span<const Prompt> prompts);

/// The same in the bottom of that box. The last are left out if there is no room, except for the pointer,
/// which needs them.
std::optional<Control> drawPromptsIn(Kit& kit, Box room, float rowHeight, std::span<const Prompt> prompts);

/// A small square button of the HUD that stands for a control, and names it when pointed at. True on a click.
bool toolButton(Kit& kit, Box box, Symbol symbol, Control control, bool on = false);

/// A line at the top of the window that says what state the game is in. It may name keys, as prose does.
void drawBanner(Kit& kit, std::string_view text, float lowered = 0);

} // namespace rush
