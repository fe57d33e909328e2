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

std::string whyTooLarge(solve::Scenes& scenes, std::int64_t tiles) {
  const Level& level = scenes.level();
  Dice unused(0);
  const std::vector<solve::Goal> goals = solve::chooseGoals(level, 0, true, unused);
  const std::vector<solve::Turn> turns = solve::turnsOf(level);
  std::size_t items = 0;
  for (const std::vector<solve::Turn>& come : {turns, {}}) {
    const std::shared_ptr<const solve::Scene> scene = scenes.after(come);
    std::vector<ItemId> products = level.floor.power ? scene->cookbook.fuels() : std::vector<ItemId>();
    for (const solve::Goal& goal : goals)
      for (const solve::Goal::Line& line : goal.lines) products.push_back(line.item);
    items = std::max(items, scene->cookbook.countInvolved(products));
  }
  const std::int64_t factories = std::ssize(goals) + std::ssize(turns);
  if (items <= mostItems && items * tiles <= mostEstimates && factories * tiles <= mostDraftedTiles)
    return "";
  return trf("the level is too large for the planner: {} kinds of item and {} different orders on {} tiles",
             items, factories, tiles);
}

} // namespace

Plan solveLevel(const Level& level, const PlanOptions& options, const std::atomic<bool>& stop,
                const std::function<void(const Plan&)>& onBetter) {
  solve::Stop limit(stop, options.time);
  if (level.isSandbox()) return {.reason = tr("the level has no order to fill")};
  if (level.machines.size() > mostStanding)
    return {.reason = trf("the level is too large for the planner: {} machines stand in it",
                          level.machines.size())};
  Level bare = level;
  bare.solution.clear();
  bare.source = {};
  // Changes are asked for half way through a shift, which is no level that an author would write.
  for (const Problem& problem : options.aim == Aim::Changes ? std::vector<Problem>() : checkLevel(bare))
    if (problem.severity == Severity::Error) return {.impossible = true, .reason = problem.message};

  std::vector<Placement> begun;
  for (const SolutionStep& step : options.begun)
    begun.insert(begun.end(), step.machines.begin(), step.machines.end());
  const TileRect area = solve::Hall::areaOf(bare, begun);
  solve::Scenes scenes(bare, area, options.without);
  if (std::string reason = whyTooLarge(scenes, solve::tilesIn(area)); !reason.empty())
    return {.reason = std::move(reason)};
  return solve::Search(scenes, options, limit, onBetter).run();
}

} // namespace rush
