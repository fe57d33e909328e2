#pragma once

#include "sim/belts/link.h"

#include <map>

namespace rush::sim {

/// Sets the switches that follow the orders. A tick costs one look at each item that is followed, however
/// many switches follow it.
class Switchboard {
public:
  /// The link ends on a switch that sends items that way while the orders want `item`.
  void add(Link& link, ItemId item, Way way, const OrderBook& orders);
  void remove(const Link& link);
  /// Comes first in the tick, so that no delivery changes a switch while the belts move.
  void update(Context& context) {
    if (!watches_.empty()) followOrders(context);
  }

private:
  struct Follower {
    Link* link;
    Way way;
  };
  struct Watch {
    bool wanted = false;
    std::map<std::uint32_t, Follower> followers; ///< by the link's index
  };

  void followOrders(Context& context);

  std::map<ItemId, Watch> watches_;
};

/// The outputs that a switch leaves open: that way, or else the other two.
constexpr std::uint8_t openSlotsOf(Way way, bool thatWay) {
  const auto own = static_cast<std::uint8_t>(1U << slotOf(way));
  return thatWay ? own : allSlots ^ own;
}

} // namespace rush::sim
