#pragma once

#include "sim/catalog.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// Ingredients, machine and product as a row of pictures with their names under them. Returns the item
/// under the pointer, or noItem.
ItemId drawRecipe(FloorView& view, Box box, const Recipe& recipe, const Catalog& catalog);

} // namespace rush
