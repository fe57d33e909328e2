#include "benchmarks/workloads.h"
#include "game/sandbox.h"
#include "game/walking/route.h"
#include "store/save.h"

#include <benchmark/benchmark.h>

#include <utility>

namespace rush::workloads {
namespace {

int sizeOf(const benchmark::State& state) { return static_cast<int>(state.range()); }

/// Each iteration is one edit through the player's own actions: a machine is lifted, or that is undone.
void liftAndUndo(benchmark::State& state, Shift& shift, TileRect area) {
  auto random = seededRandom();
  bool lifted = false;
  timeEach(state, [&] {
    if (std::exchange(lifted, !lifted)) {
      shift.perform(Action::undo());
      return;
    }
    TilePos at;
    do at = {int(random() % (area.last.x + 1)), int(random() % (area.last.y + 1))};
    while (!shift.factory().machineAt(at));
    if (!shift.perform(Action::lift(at)).allowed) state.SkipWithError("the edit was refused");
  });
}

void editLines(benchmark::State& state) {
  const auto shift = running(lines(sizeOf(state)), 60);
  liftAndUndo(state, *shift, shift->factory().bounds());
}
BENCHMARK(editLines)->Arg(2500)->Arg(25000)->Iterations(2000);

/// After six hours the first sixteen thousand tiles are full of items.
void editLongBelt(benchmark::State& state) {
  const int side = sizeOf(state);
  liftAndUndo(state, *running(snake(side), 6 * 3600), {{0, 0}, {side - 1, 16000 / side - 1}});
}
BENCHMARK(editLongBelt)->Arg(316)->Arg(1000)->Iterations(500);

void editPowerNetwork(benchmark::State& state) {
  const auto shift = running(powerGrid(sizeOf(state)), 10);
  liftAndUndo(state, *shift, shift->factory().bounds());
}
BENCHMARK(editPowerNetwork)->Arg(640)->Arg(2040)->Iterations(500);

void pasteAndUndo(benchmark::State& state) {
  const int side = sizeOf(state);
  const auto shift = running(denseCells(400), 10);
  const int width = shift->factory().width();
  const FloorEdit paste =
      FloorEdit::paste(copyArea(shift->factory(), {{0, 0}, {side - 1, side - 1}}), {width, 0});
  shift->perform(Action::rebuild(FloorEdit::resize(width + side, width)));
  timeEach(state, [&] {
    if (!shift->perform(Action::rebuild(paste)).allowed) state.SkipWithError("the paste was refused");
    shift->perform(Action::undo());
  });
}
BENCHMARK(pasteAndUndo)->Arg(26)->Arg(82)->Arg(260)->Iterations(20);

void depositAndUndo(benchmark::State& state) {
  const std::unique_ptr<Shift> shift = newSandbox();
  shift->perform(Action::rebuild(FloorEdit::resize(sizeOf(state), sizeOf(state))));
  const ItemId ore = oresOf(shift->factory().catalog()).front();
  timeEach(state, [&] {
    shift->perform(Action::rebuild(FloorEdit::deposit(shift->factory().bounds(), ore)));
    shift->perform(Action::undo());
  });
}
BENCHMARK(depositAndUndo)->Arg(648)->Arg(2048)->Iterations(3);

/// From corner to corner, round walls that leave a gap at alternate ends.
void routeThroughMaze(benchmark::State& state) {
  const int side = sizeOf(state);
  const TileTest solid = [&](TilePos at) {
    if (!TileRect{{0, 0}, {side - 1, side - 1}}.contains(at)) return true;
    return at.x % 8 == 4 && at.y != (at.x % 16 == 4 ? side - 1 : 0);
  };
  const std::array goal{TilePos{side - 1, side - 1}};
  while (state.KeepRunning())
    if (!findRoute({}, goal, solid)) state.SkipWithError("there is no route");
}
BENCHMARK(routeThroughMaze)->Arg(32)->Arg(104)->Arg(320);

void productionGraphs(benchmark::State& state) {
  const auto shift = running(lines(sizeOf(state)), 60);
  const ProductionHistory& history = shift->production();
  while (state.KeepRunning())
    for (const ItemId item : history.activeItems(ProductionHistory::Span::Minute))
      benchmark::DoNotOptimize(history.graph(item, ProductionHistory::Span::Minute));
}
BENCHMARK(productionGraphs)->Arg(2500)->Arg(25000)->Iterations(1000);

/// The part of an autosave that the frame waits for.
void snapshot(benchmark::State& state) {
  const auto shift = running(lines(sizeOf(state)), 60);
  timeEach(state, [&] { benchmark::DoNotOptimize(Snapshot(*shift)); });
}
BENCHMARK(snapshot)->Arg(50)->Arg(2500)->Arg(25000)->Iterations(5);

void saveOrLoad(benchmark::State& state, bool load) {
  const auto folder = scratchFolder();
  const auto shift = running(lines(sizeOf(state)), 60);
  writeSave(*shift, folder / "save");
  timeEach(state, [&] {
    if (load)
      readSave(folder / "save");
    else
      writeSave(*shift, folder / "save");
  });
}
BENCHMARK_CAPTURE(saveOrLoad, save, false)->Arg(2500)->Arg(25000)->Iterations(3);
BENCHMARK_CAPTURE(saveOrLoad, load, true)->Arg(2500)->Arg(25000)->Iterations(3);

} // namespace
} // namespace rush::workloads
