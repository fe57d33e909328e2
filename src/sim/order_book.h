#pragma once

#include "sim/readout.h"

namespace rush::sim {

class StateArchive;

/// The orders in sequence, and how far the current one is filled.
class OrderBook {
public:
  OrderBook() = default;
  explicit OrderBook(std::vector<Order> orders);

  const std::vector<Order>& orders() const { return orders_; }
  const OrderProgress& progress() const { return progress_; }

  /// Whether more of it is asked for now. With no orders, everything is.
  bool wants(ItemId item) const;

  /// Counts an item that leaves the factory as delivered or rejected, and returns whether it was delivered.
  bool ship(ItemId item, bool doorAccepts, Ledger& ledger) {
    if (orders_.empty() || (doorAccepts && tally(item))) {
      ++ledger.delivered[item];
      return true;
    }
    ++ledger.rejected;
    ++progress_.rejects;
    return false;
  }
  /// Moves on if the order is filled. It comes last in the tick, so no door is ahead of another.
  void endTick();
  void describe(StateArchive& state);

private:
  bool tally(ItemId item);
  void begin(std::size_t index);

  std::vector<Order> orders_;
  OrderProgress progress_;
  bool tallied_ = false;
};

} // namespace rush::sim
