#pragma once

#include "sim/layout.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace rush {

/// Which of an order's lines a card with room for `most` shows, in the order's own sequence. Filled lines
/// give way to those that are still open.
inline std::vector<std::size_t> linesOnCard(const Order& order, std::span<const std::int64_t> delivered,
                                            std::size_t most) {
  std::vector<std::size_t> lines(order.lines.size());
  std::iota(lines.begin(), lines.end(), 0);
  if (lines.size() <= most) return lines;
  std::stable_partition(lines.begin(), lines.end(),
                        [&](std::size_t line) { return delivered[line] < order.lines[line].count; });
  lines.resize(most);
  std::sort(lines.begin(), lines.end());
  return lines;
}

} // namespace rush
