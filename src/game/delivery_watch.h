#pragma once

#include "game/event.h"
#include "sim/factory.h"

namespace rush {

/// Turns the factory's counts into events with tiles. On a huge floor it watches only the outtakes and
/// silos near the character, so its cost does not grow with the factory.
class DeliveryWatch {
public:
  /// Call before each tick of the factory, and report() after it.
  void prepare(const Factory& factory, TilePos characterTile);
  void report(const Factory& factory, EventLog& events);

private:
  struct Exit {
    TilePos at;
    bool silo = false;
    std::int64_t handled = 0;

    std::int64_t handledNow(const Factory& factory) const;
  };

  void findExits(const Factory& factory, TileRect area);
  void remember(const Ledger& ledger);
  ItemId claimDelivery(const Factory& factory, TilePos outtake);

  std::vector<Exit> exits_;
  TilePos middle_;
  TileRect floor_;
  std::uint32_t revision_ = 0;
  Tick expectedTick_ = -1;
  std::vector<std::int64_t> delivered_;
  std::int64_t deliveredInAll_ = 0;
  std::int64_t rejected_ = 0;
};

} // namespace rush
