#pragma once

#include "level/read/catalog_reader.h"

namespace rush {

/// A warning for each item of a level's own that has a built-in one's id, and so gets recipes that its author
/// did not write. `merged` is what `names` made of the two catalogs, with no errors.
std::vector<Problem> findTakeovers(const Element& own, const Element& builtIn, const CatalogReader& names,
                                   const Catalog& merged);

} // namespace rush
