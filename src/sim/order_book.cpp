#include "sim/order_book.h"

#include "sim/state_archive.h"

namespace rush::sim {

OrderBook::OrderBook(std::vector<Order> orders) : orders_(std::move(orders)) {
  if (!orders_.empty()) begin(0);
}

void OrderBook::begin(std::size_t index) {
  progress_ = {.index = index, .delivered = std::vector<std::int64_t>(orders_[index].lines.size())};
}

bool OrderBook::tally(ItemId item) {
  const auto& lines = orders_[progress_.index].lines;
  const auto line = std::ranges::find(lines, item, &ItemCount::item);
  if (line == lines.end()) return false;
  ++progress_.delivered[line - lines.begin()];
  tallied_ = true;
  return true;
}

bool OrderBook::wants(ItemId item) const {
  if (std::ranges::any_of(tickets_, [&](const Ticket& each) { return each.item == item && !each.filled(); }))
    return true;
  if (orders_.empty()) return !onlyTicketsDeliver_;
  const auto& lines = orders_[progress_.index].lines;
  const auto line = std::ranges::find(lines, item, &ItemCount::item);
  return line != lines.end() && progress_.delivered[line - lines.begin()] < line->count;
}

void OrderBook::expectEvents(bool onlyTicketsDeliver) {
  eventful_ = true;
  onlyTicketsDeliver_ = onlyTicketsDeliver;
}

bool OrderBook::post(Ticket ticket) {
  if (tickets_.size() >= mostOpenTickets) return false;
  ticketed_.insert(ticket.item);
  const auto later =
      std::ranges::find_if(tickets_, [&](const Ticket& open) { return open.due > ticket.due; });
  tickets_.insert(later, std::move(ticket));
  return true;
}

std::vector<Ticket> OrderBook::takeSettled(Tick now) {
  std::vector<Ticket> settled;
  std::erase_if(tickets_, [&](const Ticket& ticket) {
    const bool over = ticket.filled() || (ticket.due && now >= *ticket.due);
    if (over) settled.push_back(ticket);
    return over;
  });
  return settled;
}

bool OrderBook::fillTicket(ItemId item, TilePos door) {
  // A door's own tickets come first, so that it does not matter which of two doors acts first in a tick.
  for (const std::optional<TilePos> named : {std::optional(door), std::optional<TilePos>()})
    for (Ticket& ticket : tickets_)
      if (ticket.item == item && ticket.door == named && !ticket.filled()) {
        ++ticket.delivered;
        return true;
      }
  return false;
}

bool OrderBook::shipAmidEvents(ItemId item, TilePos door, bool doorAccepts, Ledger& ledger) {
  if ((doorAccepts && fillTicket(item, door)) ||
      (orders_.empty() ? !onlyTicketsDeliver_ : doorAccepts && tally(item))) {
    ledger.deliver(item);
    justDelivered_.push_back(item);
    return true;
  }
  ++ledger.rejected;
  // What was made for a ticket may well be on its way when the ticket ends.
  if (!orders_.empty() && !ticketed_.contains(item)) ++progress_.rejects;
  return false;
}

void OrderBook::describeTickets(StateArchive& state) {
  if (!state.holdsAddition(2, !ticketed_.empty())) return;
  Archive& archive = state.archive;
  std::vector<ItemId> ticketed(ticketed_.begin(), ticketed_.end());
  archive.list(ticketed, [&](ItemId& item) { state.item(item); });
  ticketed_ = {ticketed.begin(), ticketed.end()};
  archive.list(tickets_, [&](Ticket& ticket) {
    state.item(ticket.item);
    for (std::int64_t* count : {&ticket.count, &ticket.delivered, &ticket.pay}) archive.count(*count);
    archive.number(ticket.opened, 0, lastTick);
    archive.optional(ticket.due,
                     [&](Tick& due) { archive.number(due, ticket.opened + 1, lastTick + longestTime); });
    archive.optional(ticket.door, [&](TilePos& at) { state.tile(at); });
    archive.number(ticket.adds, 0, longestTime);
    archive.text(ticket.client);
  });
  archive.require(tickets_.size() <= mostOpenTickets, "too many tickets are open");
}

void OrderBook::endTick() {
  if (!tallied_) return;
  tallied_ = false;
  const auto& lines = orders_[progress_.index].lines;
  for (std::size_t line = 0; line < lines.size(); ++line)
    if (progress_.delivered[line] < lines[line].count) return;
  if (progress_.index + 1 < orders_.size())
    begin(progress_.index + 1);
  else
    progress_.allFilled = true;
}

void OrderBook::describe(StateArchive& state) {
  Archive& archive = state.archive;
  archive.list(orders_, [&](Order& order) {
    archive.number(order.time, 0, longestTime);
    archive.optional(order.maxRejects, [&](std::int64_t& most) { archive.count(most); });
    state.itemCounts(order.lines);
  });
  describeTickets(state);
  if (orders_.empty()) return;
  archive.number(progress_.index, 0, orders_.size() - 1);
  progress_.delivered.resize(orders_[progress_.index].lines.size());
  for (std::int64_t& count : progress_.delivered) archive.count(count);
  archive.count(progress_.rejects);
  archive.flag(progress_.allFilled);
}

} // namespace rush::sim
