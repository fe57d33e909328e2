#include "plan/solve/planner.h"

#include "base/translate.h"
#include "level/check/check.h"
#include "plan/solve/search.h"

namespace rush {
namespace {

// These keep the estimates, which have an entry for each item on each tile, within about 400 MB, and their
// recursion within a thread's stack.
constexpr std::size_t mostEstimates = 30'000'000;
constexpr std::size_t mostItems = 1000;
constexpr std::size_t mostStanding = 250'000;
/// A draft holds a copy of the floor for each order.
constexpr std::int64_t mostDraftedTiles = 9'000'000;

std::string whyTooLarge(const Level& level, const solve::Cookbook& cookbook, std::int64_t tiles) {
  std::vector<ItemId> products = level.floor.power ? cookbook.fuels() : std::vector<ItemId>();
  for (const Order& order : level.orders)
    for (const ItemCount& line : order.lines) products.push_back(line.item);
  const std::size_t items = cookbook.countInvolved(products);
  Dice unused(0);
  const std::int64_t factories = std::ssize(solve::chooseGoals(level, 0, true, unused));
  if (items <= mostItems && items * tiles <= mostEstimates && factories * tiles <= mostDraftedTiles)
    return "";
  return trf("the level is too large for the planner: {} kinds of item and {} different orders on {} tiles",
             items, factories, tiles);
}

} // namespace

Plan solveLevel(const Level& level, const PlanOptions& options, const std::atomic<bool>& stop,
                const std::function<void(const Plan&)>& onBetter) {
  solve::Stop limit(stop, options.time);
  if (level.orders.empty()) return {.reason = tr("the level has no order to fill")};
  if (level.machines.size() > mostStanding)
    return {.reason = trf("the level is too large for the planner: {} machines stand in it",
                          level.machines.size())};
  Level bare = level;
  bare.solution.clear();
  bare.source = {};
  for (const Problem& problem : checkLevel(bare))
    if (problem.severity == Severity::Error) return {.impossible = true, .reason = problem.message};

  std::vector<Placement> begun;
  for (const SolutionStep& step : options.begun)
    begun.insert(begun.end(), step.machines.begin(), step.machines.end());
  const solve::Hall hall(bare, solve::Hall::areaOf(bare, begun), options.without);
  const solve::Cookbook cookbook(hall);
  if (std::string reason = whyTooLarge(bare, cookbook, solve::tilesIn(hall.area())); !reason.empty())
    return {.reason = std::move(reason)};
  return solve::Search(bare, hall, cookbook, options, limit, onBetter).run();
}

} // namespace rush
