#pragma once

#include "sim/catalog.h"

namespace rush {

/// Every item: the raw ones first, and each other after the ingredients of one of its recipes. Those that
/// only a circle of recipes makes come last.
std::vector<ItemId> itemsFromRawToFinished(const Catalog& catalog);

} // namespace rush
