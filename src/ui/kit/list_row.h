#pragma once

#include "ui/kit/kit.h"

namespace rush {

/// One row of a list that scrolls.
struct ListRow {
  Touch touch;
  bool inSight = false; ///< if not, drawing its contents is wasted
  bool picked = false;  ///< clicked, or reached with keys: for a list whose choice is shown beside it
};

/// Draws the row's flat ground, which lights up like any widget.
ListRow listRow(Kit& kit, Box box, bool chosen = false, const TouchRules& rules = {});

/// What a list says when it has no rows.
void drawEmptyList(Kit& kit, Box box, std::string_view text);

} // namespace rush
