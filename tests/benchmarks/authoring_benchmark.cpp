#include "benchmarks/workloads.h"
#include "level/check/check.h"
#include "level/document/floor_edits.h"

#include <benchmark/benchmark.h>

namespace rush::workloads {
namespace {

void readAndCheck(benchmark::State& state) {
  const std::string xml = lines(static_cast<int>(state.range()));
  while (state.KeepRunning()) benchmark::DoNotOptimize(checkLevel(*levelFrom(xml)));
}
BENCHMARK(readAndCheck)->Arg(25)->Arg(2500)->Arg(25000);

/// What one click in the editor costs: the document changes, and is read, checked and built again.
void editorClick(benchmark::State& state) {
  Document document(lines(static_cast<int>(state.range())), "level.xml");
  timeEach(state, [&] {
    if (document.canUndo())
      document.undo();
    else
      erase(document, Layer::Start, {{5, 2}, {5, 2}});
    const auto level = levelFrom(document.bytes());
    benchmark::DoNotOptimize(checkLevel(*level));
    benchmark::DoNotOptimize(Shift(level));
  });
}
BENCHMARK(editorClick)->Arg(25)->Arg(250)->Arg(2500)->Iterations(10);

} // namespace
} // namespace rush::workloads
