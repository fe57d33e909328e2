#pragma once

#include "sim/readout.h"
#include "sim/ticket.h"

#include <set>
#include <span>

namespace rush::sim {

class StateArchive;

/// The orders in sequence, how far the current one is filled, and the tickets that are open beside it.
class OrderBook {
public:
  OrderBook() = default;
  explicit OrderBook(std::vector<Order> orders);

  const std::vector<Order>& orders() const { return orders_; }
  const OrderProgress& progress() const { return progress_; }

  /// Whether more of it is asked for now, by the order or a ticket. In a sandbox, everything is.
  bool wants(ItemId item) const;

  /// Counts an item that leaves the factory as delivered or rejected, and returns whether it was delivered.
  bool ship(ItemId item, TilePos door, bool doorAccepts, Ledger& ledger) {
    if (eventful_) return shipAmidEvents(item, door, doorAccepts, ledger);
    if (orders_.empty() || (doorAccepts && tally(item))) {
      ledger.deliver(item);
      return true;
    }
    ++ledger.rejected;
    ++progress_.rejects;
    return false;
  }

  // See Factory.
  void expectEvents(bool onlyTicketsDeliver);
  std::span<const ItemId> justDelivered() const { return justDelivered_; }
  bool post(Ticket ticket);
  const std::vector<Ticket>& tickets() const { return tickets_; }
  std::vector<Ticket> takeSettled(Tick now);

  void beginTick() { justDelivered_.clear(); }
  /// Moves on if the order is filled. It comes last in the tick, so no door is ahead of another.
  void endTick();
  void describe(StateArchive& state);

private:
  bool tally(ItemId item);
  bool shipAmidEvents(ItemId item, TilePos door, bool doorAccepts, Ledger& ledger);
  bool fillTicket(ItemId item, TilePos door);
  void describeTickets(StateArchive& state);
  void begin(std::size_t index);

  std::vector<Order> orders_;
  OrderProgress progress_;
  bool tallied_ = false;
  bool eventful_ = false;
  bool onlyTicketsDeliver_ = false;
  std::vector<Ticket> tickets_;
  std::set<ItemId> ticketed_; ///< ever
  std::vector<ItemId> justDelivered_;
};

} // namespace rush::sim
