#pragma once

#include "ui/kit/kit.h"

namespace rush {

/// The picture of one key or button.
struct Cap {
  std::string label;
  Symbol symbol = Symbol::None;
  Paint paint = paint::white;
  bool round = false;
};

Cap capOfKey(int key);
Cap capOfPad(PadInput pad, PadStyle style);
/// The player's own key for it, on the device that they touched last.
Cap capOf(const Kit& kit, Control control);
/// What a word between braces in a text stands for: a control's id, `walk`, `take`, `click` or
/// `right-click`. Empty if it is none of those.
std::vector<Cap> capsNamed(const Kit& kit, std::string_view name);

float capWidth(Canvas& canvas, const Cap& cap, float height);
/// At the left of the box, and as tall as it.
void drawCap(Canvas& canvas, Box box, const Cap& cap);

inline float capWidth(Kit& kit, Control control, float height) {
  return capWidth(kit.canvas, capOf(kit, control), height);
}
inline void drawCap(Kit& kit, Box box, Control control) { drawCap(kit.canvas, box, capOf(kit, control)); }

} // namespace rush
