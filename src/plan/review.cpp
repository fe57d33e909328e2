#include "plan/review.h"

#include "level/check/check.h"
#include "plan/autopilot.h"

namespace rush {
namespace {

// The bounds count work and not time, so that a level gets the same review on every machine.
constexpr std::int64_t mostReviewedTicks = std::int64_t{60} * 60 * ticksPerSecond;
constexpr std::int64_t mostMachineTicks = 50'000'000;
/// Each step may search the whole floor for a way to each rack.
constexpr std::int64_t mostSearchedTiles = 20'000'000;

std::optional<Tick> quickParOf(const Level& level) {
  std::int64_t machines = std::ssize(level.machines) + std::ssize(level.floor.intakes) + 1;
  for (const SolutionStep& step : level.solution) machines += std::ssize(step.machines);
  const std::int64_t searches = std::ssize(level.solution) * (std::ssize(level.racks) + 1);
  if (searches > mostSearchedTiles / (std::int64_t{level.floor.width} * level.floor.height))
    return std::nullopt;
  const std::int64_t ticks = std::min(mostReviewedTicks, mostMachineTicks / machines);

  Shift shift(std::make_shared<const Level>(level));
  const auto autopilot = std::make_shared<Autopilot>();
  shift.setPilot(autopilot);
  for (std::int64_t tick = 0; tick < ticks && !shift.over() && autopilot->failure().empty(); ++tick)
    shift.tick();
  return shift.phase() == Phase::Won ? std::optional(shift.result().time) : std::nullopt;
}

} // namespace

std::vector<Problem> reviewLevel(const Level& level) {
  std::vector<Problem> problems = checkLevel(level);
  if (!level.medals || level.orders.empty() || level.solution.empty() || hasErrors(problems)) return problems;
  if (const auto par = quickParOf(level))
    std::ranges::move(checkMedals(level, *par), std::back_inserter(problems));
  sortProblems(problems);
  return problems;
}

bool isWonByStandingStill(const Level& level) {
  if (level.machines.empty() || level.isSandbox()) return false;
  Level idle = level;
  idle.solution.clear();
  return quickParOf(idle).has_value();
}

} // namespace rush
