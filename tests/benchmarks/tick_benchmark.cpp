#include "benchmarks/workloads.h"

#include <benchmark/benchmark.h>

#include <numeric>

namespace rush::workloads {
namespace {

/// One iteration is a second of the game, with its statistics.
void runSeconds(benchmark::State& state, Shift& shift, int handOversPerItem) {
  const auto delivered = [&] {
    const auto& counts = shift.factory().ledger().delivered;
    return static_cast<double>(std::reduce(counts.begin(), counts.end()));
  };
  const double before = delivered();
  while (state.KeepRunning()) shift.simulate(ticksPerSecond, false);
  if (delivered() == before) return;
  const auto secondsEach =
      benchmark::Counter::Flags(benchmark::Counter::kIsRate | benchmark::Counter::kInvert);
  state.counters["item"] = {delivered() - before, secondsEach};
  state.counters["hand-over"] = {(delivered() - before) * handOversPerItem, secondsEach};
}

void secondOfLines(benchmark::State& state) {
  runSeconds(state, *running(lines(static_cast<int>(state.range()))), handOversPerLineItem);
}
BENCHMARK(secondOfLines)->Arg(2500)->Iterations(600);
BENCHMARK(secondOfLines)->Arg(25000)->Iterations(60);

void secondByBeltLength(benchmark::State& state) {
  const auto belts = static_cast<int>(state.range());
  runSeconds(state, *running(lines(1000, belts), 60 + 6 * belts), handOversPerLineItem);
}
BENCHMARK(secondByBeltLength)->Arg(20)->Arg(200)->Arg(1000)->Iterations(1000);

void secondBackedUp(benchmark::State& state) {
  runSeconds(state, *running(lines(static_cast<int>(state.range()), 20, false), 200), handOversPerLineItem);
}
BENCHMARK(secondBackedUp)->Arg(2500)->Arg(25000)->Iterations(1000);

void secondOfDenseCells(benchmark::State& state) {
  runSeconds(state, *running(denseCells(static_cast<int>(state.range()))), handOversPerCellItem);
}
BENCHMARK(secondOfDenseCells)->Arg(2500)->Iterations(100);
BENCHMARK(secondOfDenseCells)->Arg(24000)->Iterations(10);

void firstMinuteOfPower(benchmark::State& state, bool shortOfCoal) {
  const auto shift = running(generators(static_cast<int>(state.range()), shortOfCoal), 0);
  while (state.KeepRunning()) shift->simulate(60 * ticksPerSecond, false);
}
BENCHMARK_CAPTURE(firstMinuteOfPower, brownout, true)->Arg(300)->Arg(3000)->Iterations(1);
BENCHMARK_CAPTURE(firstMinuteOfPower, startUp, false)->Arg(1000)->Arg(10000)->Iterations(1);

} // namespace
} // namespace rush::workloads
