#pragma once

#include "ui/kit/kit.h"

namespace rush {

/// One row of a list that scrolls.
struct ListRow {
  Touch touch;
  bool inSight = false; ///< if not, drawing its contents is wasted
};

/// Draws the row's flat ground, which lights up like any widget.
ListRow listRow(Kit& kit, Box box, bool chosen = false, const TouchRules& rules = {});

/// What a list says when it has no rows.
void drawEmptyList(Kit& kit, Box box, std::string_view text);

} // namespace rush
