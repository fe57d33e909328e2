#include "benchmarks/workloads.h"

#include <benchmark/benchmark.h>

#include <cstdio>

/// `benchmarks lines COUNT` prints that workload as a level, for timing the whole program. All other
/// arguments are Google Benchmark's.
int main(int argc, char** argv) {
  if (argc == 3 && argv[1] == std::string_view("lines"))
    return std::fputs(rush::workloads::lines(std::max(1, std::atoi(argv[2]))).c_str(), stdout) < 0 ? 1 : 0;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);

  // The window's benchmarks must not touch the player's own saves and settings.
  const std::filesystem::path home = rush::workloads::scratchFolder();
  std::filesystem::create_directory(home);
  for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
    setenv(variable, home.c_str(), 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  benchmark::RunSpecifiedBenchmarks();
  std::filesystem::remove_all(home);
}
