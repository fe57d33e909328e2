// Whole frames of the real window at 1280x720, with the interface. These need a display.
#include "app/loop.h"
#include "benchmarks/workloads.h"
#include "level/pack/pack.h"
#include "store/save.h"
#include "ui/editor/editor_screen.h"
#include "ui/menus/title_screen.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace rush::workloads {
namespace {

/// Starts on the title screen.
struct OpenWindow {
  OpenWindow() {
    loop.ui().screens.open<TitleScreen>();
    frame();
  }
  ~OpenWindow() {
    loop.ui().screens.clear();
    frame();
  }

  void frame() {
    loop.ui().kit.wake();
    loop.update(1.F / 60);
    loop.draw();
    loop.window().renderer().finish();
  }
  void timeFrames(benchmark::State& state) {
    for (int settling = 0; settling < 60; ++settling) frame();
    timeEach(state, [this] { frame(); });
  }

  Loop loop{{.width = 1280, .height = 720, .vsync = false}};
};

void windowToTitle(benchmark::State& state) {
  timeEach(state, [] { const OpenWindow window; });
}
BENCHMARK(windowToTitle)->Iterations(3)->UseRealTime();

/// Each iteration opens the next level of the campaign, and draws it.
void windowOpensLevel(benchmark::State& state) {
  std::vector<std::filesystem::path> files;
  for (const Chapter& chapter : readPack(campaignFolder()).chapters)
    for (const PackLevel& level : chapter.levels) files.push_back(level.file);
  OpenWindow window;
  std::size_t next = 0;
  timeEach(state, [&] {
    window.loop.ui().openFile(files[next++ % files.size()]);
    window.frame();
    window.frame();
  });
}
BENCHMARK(windowOpensLevel)->Iterations(60)->UseRealTime();

/// With the factory running, the minimap, and autosaves.
void windowSandbox(benchmark::State& state, float zoom) {
  OpenWindow window;
  const std::filesystem::path file = scratchFolder() / "lines.save";
  writeSave(*running(lines(static_cast<int>(state.range())), 60), file);
  window.loop.ui().openFile(file);
  window.frame();
  window.loop.window().renderer().camera().zoomBy(zoom);
  window.timeFrames(state);
}
BENCHMARK_CAPTURE(windowSandbox, near, 1)->Arg(250)->Arg(2500)->Arg(25000)->Iterations(600)->UseRealTime();
BENCHMARK_CAPTURE(windowSandbox, map, 0.001F)->Arg(2500)->Arg(25000)->Iterations(600)->UseRealTime();

void windowEditor(benchmark::State& state) {
  OpenWindow window;
  const std::filesystem::path file = scratchFolder() / "lines.xml";
  std::ofstream(file) << lines(static_cast<int>(state.range()));
  openEditor(window.loop.ui().desk, file);
  window.timeFrames(state);
}
BENCHMARK(windowEditor)->Arg(250)->Arg(2500)->Iterations(200)->UseRealTime();

} // namespace
} // namespace rush::workloads
