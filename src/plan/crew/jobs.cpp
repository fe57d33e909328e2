#include "plan/crew/jobs.h"

#include "sim/sparse_grid.h"

namespace rush {
namespace {

/// Steps overlap only with others of their trade.
enum class Trade : std::uint8_t { Building, Carrying, Alone };

Trade tradeOf(SolutionStep::Kind kind) {
  using enum SolutionStep::Kind;
  if (kind == Place || kind == Lift) return Trade::Building;
  return kind == Carry || kind == Pass ? Trade::Carrying : Trade::Alone;
}

} // namespace

std::vector<Job> jobsOf(std::span<const SolutionStep> steps, Ordering ordering) {
  std::vector<Job> jobs;
  SparseGrid<std::size_t> lastJobOn; // counted from 1
  std::size_t fence = 0;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const SolutionStep& step = steps[index];
    const Trade trade = tradeOf(step.kind);
    if (trade == Trade::Alone || index == 0 || trade != tradeOf(steps[index - 1].kind)) fence = jobs.size();
    for (std::size_t part = 0; part < std::max<std::size_t>(step.machines.size(), 1); ++part) {
      if (ordering == Ordering::Whole) fence = jobs.size();
      Job& job = jobs.emplace_back(Job{index, part, step.count, fence});
      if (trade != Trade::Building) continue;
      const Placement site = step.machines.empty() ? Placement{.at = step.at} : step.machines[part];
      const auto follow = [&](TilePos at) {
        if (const std::size_t earlier = lastJobOn.valueAt(at); earlier > fence)
          job.after.push_back(earlier - 1);
      };
      site.forEachTile([&](TilePos at) {
        follow(at);
        if (ordering == Ordering::Neighbours)
          for (const Facing side : allFacings) follow(rush::step(at, side));
      });
      site.forEachTile([&](TilePos at) { lastJobOn[at] = jobs.size(); });
    }
  }
  return jobs;
}

} // namespace rush
