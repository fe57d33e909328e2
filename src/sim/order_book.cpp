#include "sim/order_book.h"

#include "sim/state_archive.h"

namespace rush::sim {

OrderBook::OrderBook(std::vector<Order> orders) : orders_(std::move(orders)) {
  if (!orders_.empty()) begin(0);
}

void OrderBook::begin(std::size_t index) {
  progress_ = {.index = index, .delivered = std::vector<std::int64_t>(orders_[index].lines.size())};
}

bool OrderBook::wants(ItemId item) const {
  if (orders_.empty()) return true;
  const auto& lines = orders_[progress_.index].lines;
  const auto line = std::ranges::find(lines, item, &ItemCount::item);
  return line != lines.end() && progress_.delivered[line - lines.begin()] < line->count;
}

bool OrderBook::tally(ItemId item) {
  const auto& lines = orders_[progress_.index].lines;
  const auto line = std::ranges::find(lines, item, &ItemCount::item);
  if (line == lines.end()) return false;
  ++progress_.delivered[line - lines.begin()];
  tallied_ = true;
  return true;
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
  if (orders_.empty()) return;
  archive.number(progress_.index, 0, orders_.size() - 1);
  progress_.delivered.resize(orders_[progress_.index].lines.size());
  for (std::int64_t& count : progress_.delivered) archive.count(count);
  archive.count(progress_.rejects);
  archive.flag(progress_.allFilled);
}

} // namespace rush::sim
