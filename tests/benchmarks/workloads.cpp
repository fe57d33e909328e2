#include "benchmarks/workloads.h"

#include "level/read/reader.h"
#include "store/open.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cmath>
#include <unistd.h>

namespace rush::workloads {
namespace {

struct LevelText {
  std::string catalog = R"(<item id="ore"/>)";
  std::string floor;
  std::string machines;

  std::string whole(int width, int height, bool power = false) const {
    return fmt::format(R"(<level format="1" name="Workload">
<catalog>{}</catalog>
<floor width="{}" height="{}" power="{}">
{}</floor>
<machines>
{}</machines>
</level>
)",
                       catalog, std::max(width, 5), std::max(height, 5), power, floor, machines);
  }
};

double between(std::mt19937& random, double least, double most) {
  return std::uniform_real_distribution(least, most)(random);
}

} // namespace

std::filesystem::path scratchFolder() {
  return std::filesystem::temp_directory_path() / ("rushorder-benchmark-" + std::to_string(getpid()));
}

std::mt19937 seededRandom() {
  const char* seed = std::getenv("RUSH_SEED");
  return std::mt19937(seed ? std::stoul(seed) : 1);
}

std::string lines(int count, int beltsPerSide, bool withOuttakes) {
  constexpr int products = 20;
  auto random = seededRandom();
  LevelText level;
  for (int product = 0; product < products; ++product)
    level.catalog += fmt::format(R"(<item id="part{0}"/>
<recipe machine="assembler" makes="part{0}" time="{1:.2f}"><needs item="ore"/></recipe>)",
                                 product, between(random, 0.4, 1.05));
  const int rows = std::min(count, 2000);
  const int pitch = 2 * beltsPerSide + 5;
  for (int line = 0; line < count; ++line) {
    const int x = line / rows * pitch;
    const int y = line % rows;
    const int middle = x + beltsPerSide - 2 + static_cast<int>(random() % 7);
    level.floor += fmt::format("<intake at=\"{},{}\" item=\"ore\" every=\"{:.2f}\"/>\n", x, y,
                               between(random, 0.3, 1.2));
    if (withOuttakes) level.floor += fmt::format("<outtake at=\"{},{}\"/>\n", x + pitch - 2, y);
    level.machines += fmt::format(R"(<belt path="{1},{0} {2},{0}"/><arm at="{3},{0}" facing="east"/>
<assembler at="{4},{0}" makes="part{8}"/><arm at="{5},{0}" facing="east"/><belt path="{6},{0} {7},{0}"/>
)",
                                  y, x, middle - 2, middle - 1, middle, middle + 1, middle + 2, x + pitch - 3,
                                  random() % products);
  }
  return level.whole((count + rows - 1) / rows * pitch, rows);
}

std::string denseCells(int count) {
  constexpr int pitch = 13;
  auto random = seededRandom();
  LevelText level;
  level.catalog += R"(<item id="cut"/><item id="pair"/>
<recipe machine="slicer" makes="cut" time="0.9"><needs item="ore"/></recipe>
<recipe machine="combiner" makes="pair" time="0.6"><needs item="cut"/><needs item="ore"/></recipe>)";
  const int across = static_cast<int>(std::ceil(std::sqrt(count)));
  for (int cell = 0; cell < count; ++cell) {
    const auto at = [&](int x, int y) {
      return fmt::format("{},{}", cell % across * pitch + x, cell / across * pitch + y);
    };
    const auto belt = [&](std::initializer_list<TilePos> corners) {
      std::string path;
      for (const TilePos corner : corners) path += at(corner.x, corner.y) + ' ';
      level.machines += fmt::format("<belt path=\"{}\"/>\n", path);
    };
    const auto machine = [&](const char* kind, int x, int y, const char* more = "") {
      level.machines += fmt::format("<{} at=\"{}\" {}/>\n", kind, at(x, y), more);
    };
    for (const std::string& door : {at(0, 1), at(11, 4)})
      level.floor +=
          fmt::format("<intake at=\"{}\" item=\"ore\" every=\"{:.2f}\"/>\n", door, between(random, 0.4, 1.0));
    level.floor += fmt::format("<outtake at=\"{}\"/>\n", at(8, 11));
    belt({{0, 1}, {7, 1}, {7, 4}});
    belt({{2, 2}, {2, 3}, {6, 3}});
    belt({{11, 4}, {9, 4}});
    belt({{8, 5}, {8, 6}});
    belt({{6, 7}, {10, 7}, {10, 9}, {6, 9}, {6, 8}});
    machine("belt", 8, 10, R"(facing="south")");
    machine("slicer", 4, 0, R"(facing="south")");
    machine("slicer", 4, 2, R"(facing="south")");
    machine("combiner", 8, 4, R"(facing="north")");
    machine("node", 0, 6, R"(item="coal")");
    machine("belt", 1, 6, R"(facing="east")");
    machine("arm", 2, 6, R"(facing="east")");
    machine("generator", 3, 6);
    machine("pylon", 5, 5);
    machine("pylon", 5, 2);
  }
  return level.whole(across * pitch, across * pitch, true);
}

std::string snake(int side) {
  LevelText level;
  level.floor = R"(<intake at="0,0" item="ore" every="0.1"/>)";
  std::string path;
  for (int y = 0; y < side; ++y)
    path += fmt::format("{},{} {},{} ", y % 2 == 0 ? 0 : side - 1, y, y % 2 == 0 ? side - 1 : 0, y);
  level.machines = fmt::format(R"(<belt path="{}"/>)", path);
  return level.whole(side, side);
}

std::string powerGrid(int side) {
  LevelText level;
  for (int y = 0; y < side; y += 3)
    for (int x = 0; x + 1 < side; x += 3)
      level.machines +=
          fmt::format("<pylon at=\"{},{}\"/><assembler at=\"{},{}\" makes=\"motor\"/>\n", x, y, x + 1, y);
  level.machines +=
      R"(<node at="0,1" item="coal"/><belt at="1,1" facing="east"/><arm at="2,1" facing="east"/><generator at="3,1"/>)";
  return level.whole(side, side, true);
}

std::string generators(int count, bool shortOfCoal) {
  auto random = seededRandom();
  const int across = static_cast<int>(std::ceil(std::sqrt(count)));
  std::string floor;
  std::string machines;
  for (int cell = 0; cell < count; ++cell) {
    const int x = cell % across * 6;
    const int top = cell / across * 9;
    for (const int y : {top, top + 3}) {
      floor +=
          fmt::format(R"(<intake at="{},{}" item="log" every="1"/><outtake at="{},{}"/>)", x, y, x + 4, y);
      machines += fmt::format(R"(<belt path="{},{} {},{}"/>)", x, y, x + 3, y);
      for (int step = 0; const char* robot : {"slicer", "press", "refiner"})
        machines += fmt::format(R"(<{} at="{},{}" facing="north"/>)", robot, x + ++step, y + 1);
    }
    floor += fmt::format(R"(<intake at="{},{}" item="coal" every="{:.2f}"/>)", x, top + 6,
                         shortOfCoal ? 11 + static_cast<double>(random() % 500) / 100 : 5);
    machines += fmt::format(
        R"(<belt at="{1},{0}" facing="east"/><arm at="{2},{0}" facing="east"/><generator at="{3},{0}"/>)",
        top + 6, x, x + 1, x + 2);
    for (const int east : {0, 3})
      for (const int south : {2, 5, 8})
        machines += fmt::format(R"(<pylon at="{},{}"/>)", x + east, top + south);
  }
  return fmt::format(
      R"(<level format="1" name="Power"><floor width="{}" height="{}" power="true">{}</floor><machines>{}</machines></level>)",
      across * 6, (count + across - 1) / across * 9, floor, machines);
}

std::shared_ptr<const Level> levelFrom(std::string xml) { return levelOf(readLevelText(std::move(xml))); }

std::unique_ptr<Shift> running(std::string xml, int seconds) {
  auto shift = std::make_unique<Shift>(levelFrom(std::move(xml)));
  shift->simulate(seconds * ticksPerSecond, false);
  return shift;
}

void timeEach(benchmark::State& state, const std::function<void()>& call) {
  std::chrono::duration<double> slowest{};
  while (state.KeepRunning()) {
    const auto start = std::chrono::steady_clock::now();
    call();
    slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
  }
  state.counters["slowest"] = slowest.count();
}

} // namespace rush::workloads
