#include "level/read/reader.h"
#include "sim/factory.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace rush {
namespace {

// So many contests on one tick take the scheduler's paths for sorting and prefetching, which small scenes
// skip.
TEST(Crowd, TheNorthernArmWinsInEachOfManyContests) {
  std::string floor;
  std::string machines;
  std::vector<TilePos> winners;
  for (int y = 3; y < 300; y += 7)
    for (int x = 4; x < 300; x += 9) {
      floor += fmt::format(R"(<intake at="{},{}" item="log" count="1"/>)", x - 2, y);
      machines += fmt::format(R"(<belt path="{2},{1} {0},{1}"/>
        <arm at="{0},{3}" facing="south"/><storage at="{0},{4}"/>
        <arm at="{0},{5}" facing="north"/><storage at="{0},{6}"/>)",
                              x, y, x - 2, y + 1, y + 2, y - 1, y - 2);
      winners.push_back({x, y - 2});
    }
  const auto level = readLevelText(fmt::format(R"(<level format="1" name="Crowd">
    <floor width="310" height="310">{}</floor><machines>{}</machines></level>)",
                                               floor, machines))
                         .level;
  ASSERT_TRUE(level);
  Factory factory(level->catalog, level->floor, level->orders, level->machines);
  for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) factory.tick();
  for (const TilePos at : winners)
    ASSERT_EQ(factory.readoutAt(at).contents.size(), 1U) << at.x << ',' << at.y;
}

} // namespace
} // namespace rush
