#include "benchmarks/workloads.h"
#include "plan/generate/generator.h"
#include "plan/review.h"
#include "plan/solve/planner.h"
#include "plan/verify.h"

#include <benchmark/benchmark.h>

#include <ctime>
#include <map>

namespace rush::workloads {
namespace {

/// Twenty levels of one difficulty. No test uses these seeds.
void generateLevels(benchmark::State& state) {
  constexpr std::int64_t mostCandidates = 400;
  const int difficulty = static_cast<int>(state.range());
  std::map<std::string, std::vector<double>> figures;
  int verified = 0;
  while (state.KeepRunning())
    for (int index = 0; index < 20; ++index) {
      const std::clock_t start = std::clock();
      const GeneratedLevel generated = generateLevel(1'000'000 + 100 * difficulty + index, difficulty);
      figures["cpu_s"].push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      const auto level = levelFrom(generated.xml);
      verified += verifySolution(level).won && reviewLevel(*level).empty() ? 1 : 0;
      figures["par_s"].push_back(generated.par.seconds());
      figures["machines"].push_back(static_cast<double>(generated.par.machines));
      const Plan afresh = solveLevel(*level, {.first = true, .candidates = mostCandidates});
      figures["candidates"].push_back(static_cast<double>(afresh.candidates));
    }
  state.counters["verified"] = verified;
  for (auto& [name, values] : figures) {
    std::ranges::sort(values);
    state.counters[name] = values[values.size() / 2];
  }
  state.counters["slowest_s"] = figures["cpu_s"].back();
}
BENCHMARK(generateLevels)->DenseRange(leastDifficulty, mostDifficulty)->Iterations(1);

} // namespace
} // namespace rush::workloads
