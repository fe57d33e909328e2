#include "benchmarks/workloads.h"
#include "campaign/levels.h"
#include "plan/grown_level.h"
#include "plan/solve/planner.h"
#include "plan/verify.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace rush::workloads {
namespace {

using Clock = std::chrono::steady_clock;

/// Counts the wins, and takes medians over them.
class Tally {
public:
  /// With no seconds to improve in, it has ten for a first win.
  void solve(const Level& level, Tick knownPar, std::int64_t seconds) {
    const Clock::time_point start = Clock::now();
    std::optional<double> first;
    const PlanOptions options{.first = seconds == 0,
                              .time = std::chrono::seconds(seconds == 0 ? 10 : seconds)};
    const Plan plan = solveLevel(level, options, false, [&](const Plan& better) {
      if (better.won && !first)
        first = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    });
    ++levels_;
    if (!plan.won) return;
    firstWins_.push_back(*first);
    pars_.push_back(static_cast<double>(plan.result.time) / knownPar);
  }

  void report(benchmark::State& state) {
    state.counters["levels"] = levels_;
    state.counters["won"] = static_cast<double>(pars_.size());
    if (pars_.empty()) return;
    std::ranges::sort(firstWins_);
    std::ranges::sort(pars_);
    state.counters["first_win_ms"] = firstWins_[firstWins_.size() / 2];
    state.counters["slowest_ms"] = firstWins_.back();
    state.counters["par_to_known"] = pars_[pars_.size() / 2];
  }

private:
  int levels_ = 0;
  std::vector<double> firstWins_;
  std::vector<double> pars_;
};

/// So many levels with one to six sources, for so many seconds each. No test uses these seeds.
void solveGrown(benchmark::State& state) {
  Tally tally;
  while (state.KeepRunning())
    for (int index = 0; index < state.range(0); ++index) {
      const GrownLevel grown = growLevel(1'000'000 + index, 1 + index % 6);
      tally.solve(*levelFrom(grown.xml), grown.knownPar, state.range(1));
    }
  tally.report(state);
}
BENCHMARK(solveGrown)->Args({600, 0})->Args({24, 1})->Iterations(1);

/// The known par is that of each level's own solution.
void solveCampaign(benchmark::State& state) {
  Tally tally;
  while (state.KeepRunning())
    for (const auto& level : campaignLessons())
      tally.solve(*level, verifySolution(level).result.time, state.range());
  tally.report(state);
}
BENCHMARK(solveCampaign)->Arg(0)->Arg(1)->Iterations(1);

/// A chain of so many robots, from corner to corner of a floor with this side.
void solveLarge(benchmark::State& state) {
  const std::int64_t robots = state.range(1);
  std::string catalog = R"(<item id="p0"/>)";
  for (int index = 1; index <= robots; ++index)
    catalog += fmt::format(
        R"(<item id="p{0}"/><recipe machine="{2}" makes="p{0}" time="1"><needs item="p{1}"/></recipe>)",
        index, index - 1, index % 2 == 0 ? "slicer" : "press");
  const auto level = levelFrom(fmt::format(R"(<level format="1" name="Large"><catalog>{0}</catalog>
    <floor width="{1}" height="{1}"><intake at="0,0" item="p0"/><outtake at="{2},{2}"/>
      <rack at="5,5" machine="belt" count="99999"/><rack at="6,5" machine="slicer" count="9999"/>
      <rack at="7,5" machine="press" count="9999"/></floor>
    <order time="80000"><deliver item="p{3}" count="5"/></order></level>)",
                                           catalog, state.range(0), state.range(0) - 1, robots));
  while (state.KeepRunning())
    state.counters["won"] = solveLevel(*level, {.first = true, .time = std::chrono::seconds(10)}).won ? 1 : 0;
}
BENCHMARK(solveLarge)->Args({2048, 1})->Args({30, 60})->Args({300, 19000})->Iterations(1);

} // namespace
} // namespace rush::workloads
