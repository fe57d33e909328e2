#pragma once

#include "ui/kit/kit.h"

namespace rush {

// Text that wraps. A control's name between braces, such as {rotate}, becomes the player's own key: see
// capsNamed(). Any other braces stay as they are.

Vec measureProse(Kit& kit, std::string_view text, float width, Type type = Type::Body);
/// From the top of the box down, whatever its height. Returns the height used.
float drawProse(Kit& kit, Box box, std::string_view text, const Lettering& lettering = {});

} // namespace rush
