#pragma once

#include "game/building/stock.h"
#include "game/player_id.h"
#include "physics/point.h"

#include <map>

namespace rush {

/// What was in a slot, and now waits on the floor, a counter or a bench.
struct Parcel {
  Slot load;
  Tick worked = 0; ///< on a bench
};

/// What was in a slot, and is now in the air.
struct Flight {
  Slot load;
  PlayerId thrower = 0;
  Point from;
  TilePos to;
  TilePos fallback; ///< where it bounces to if nobody and nothing takes it
  Tick start = 0;
  Tick end = 0;
};

/// The items and machines that are in nobody's hands, and not in the factory or on a rack.
struct Parcels {
  using Lying = std::multimap<TilePos, Parcel>;

  /// The uppermost one on the tile, or null.
  const Parcel* lyingAt(TilePos at) const;
  /// The uppermost one on the tile whose load passes the test, or the end.
  template <class Test>
  Lying::const_iterator find(TilePos at, Test test) const {
    const auto [first, last] = lying.equal_range(at);
    for (auto each = last; each != first;)
      if (test((--each)->second.load)) return each;
    return lying.end();
  }
  void describe(Archive& archive, const Stock& stock, const Catalog& catalog);

  Lying lying; ///< those of a tile from the bottom up
  std::vector<Flight> flying;
};

} // namespace rush
