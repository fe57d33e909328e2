#pragma once

#include "level/document/edit.h"
#include "sim/layout.h"

/// The rows of a `<map>`, changed where they stand, so that the comments among them stay.
namespace rush {

/// Where each tile's character is in the text, row by row.
using MapRows = std::vector<std::vector<std::size_t>>;
MapRows rowsOfMap(const Document& document, const Tag& map);

/// `area` is in the old map's tiles, and may reach past any side.
void resizeMap(DocumentEdit& edit, const Tag& map, TileRect area);

} // namespace rush
