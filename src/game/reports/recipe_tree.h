#pragma once

#include "sim/catalog.h"

#include <map>

namespace rush {

/// Every item: the raw ones first, and each other after the ingredients of one of its recipes. Those that
/// only a circle of recipes makes come last.
std::vector<ItemId> itemsFromRawToFinished(const Catalog& catalog);

/// The recipe by which to get each item. One that comes from a source has none.
using Ways = std::map<ItemId, const Recipe*>;

/// One item in the tree of what goes into a product.
struct Branch {
  std::size_t depth = 0;
  ItemId item = noItem;
  const Recipe* recipe = nullptr;
  double perMinute = 0;
  double machines = 0; ///< that it takes to make so many
};

/// What it takes to keep one machine making that item, with each item before its ingredients. Where `ways`
/// has nothing, it takes the first recipe that leads back to raw items, or else any. A huge tree is cut
/// short.
std::vector<Branch> recipeTree(const Catalog& catalog, ItemId item, const Ways& ways);

} // namespace rush
