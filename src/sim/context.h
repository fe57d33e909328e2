#pragma once

#include "sim/catalog.h"
#include "sim/order_book.h"
#include "sim/scheduler.h"

#include <set>

namespace rush::sim {

class Link;

/// What links and machines share while they act. It leads to no tile and no other machine: they reach
/// their neighbours through ports.
struct Context {
  explicit Context(const Catalog& catalog) : catalog(catalog), rules(catalog.rules()) {
    for (auto* counts : {&ledger.created, &ledger.consumed, &ledger.delivered})
      counts->resize(catalog.items().size());
  }

  Tick now() const { return scheduler.now(); }

  const Catalog& catalog;
  Rules rules;
  Ledger ledger;
  OrderBook orders;
  /// Full links that were refused by a full link on this tick, and so may lie on a full loop.
  std::vector<Link*> gridlocked;
  std::set<TilePos> broken;
  bool powerCut = false;
  Scheduler scheduler;
};

} // namespace rush::sim
