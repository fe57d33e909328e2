#include "plan/solve/draft.h"

namespace rush::solve {
namespace {

constexpr std::int64_t mostPlannedItems = 1 << 24;

bool makesAll(const Goal& goal, const Order& order) {
  return std::ranges::all_of(order.lines, [&](const ItemCount& line) {
    return std::ranges::count(goal.lines, line.item, &ItemCount::item) > 0;
  });
}

void addLines(Goal& goal, const Order& order) {
  for (const ItemCount& line : order.lines) {
    auto same = std::ranges::find(goal.lines, line.item, &ItemCount::item);
    if (same == goal.lines.end()) same = goal.lines.insert(same, {line.item, 0});
    same->count = std::min(same->count + line.count, mostPlannedItems);
  }
  goal.strict = goal.strict || order.maxRejects;
}

} // namespace

std::vector<Goal> chooseGoals(const Level& level, std::size_t firstOrder, bool plain, Dice& dice) {
  std::vector<Goal> goals;
  std::int64_t deadline = 0;
  for (std::size_t index = 0; index < level.orders.size(); ++index) {
    const Order& order = level.orders[index];
    deadline += order.time;
    if (index < firstOrder) continue;
    // What one order does not list is a reject.
    const bool joins = !goals.empty() &&
                       (order.maxRejects || goals.back().strict
                            ? makesAll(goals.back(), order) && order.lines.size() == goals.back().lines.size()
                            : makesAll(goals.back(), order) || (!plain && dice.oneIn(3)));
    if (!joins) goals.push_back({.order = index});
    addLines(goals.back(), order);
    goals.back().deadline = deadline;
  }
  return goals;
}

} // namespace rush::solve
