#include "campaign/levels.h"
#include "level/check/check.h"
#include "plan/verify.h"

#include <gmock/gmock.h>

#include <set>

namespace rush {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

constexpr std::size_t levelsInAHall = 12;
constexpr std::size_t levelCount = 5 * levelsInAHall;

auto between(double least, double most) { return AllOf(Ge(least), Le(most)); }

TEST(Campaign, HasFiveHallsOfTwelveDifferentLevels) {
  ASSERT_EQ(campaignLevels().size(), levelCount);
  std::set<std::string> ids;
  std::set<std::string> names;
  for (std::size_t index = 0; index < levelCount; ++index) {
    const Level& level = *campaignLevels()[index];
    EXPECT_EQ(level.theme, static_cast<Theme>(index / levelsInAHall)) << level.id;
    EXPECT_TRUE(ids.insert(level.id).second) << level.id;
    EXPECT_TRUE(names.insert(level.name).second) << level.name;
  }
}

class EachLevel : public testing::TestWithParam<std::size_t> {};

TEST_P(EachLevel, IsWonAndTunedToItsPar) {
  const std::shared_ptr<const Level> level = campaignLevels().at(GetParam());
  SCOPED_TRACE(level->id);
  EXPECT_EQ(textOf(checkLevel(*level)), "");
  const Verification run = verifySolution(level);
  ASSERT_TRUE(run.won) << run.reason;

  EXPECT_EQ(run.result.safetyBadge, run.result.workerPosts > 0);
  if (level->rushHour) {
    EXPECT_THAT(1.0 * level->rushHour->gold / run.result.earnings, between(0.7, 0.9));
    return;
  }

  const double par = run.result.time;
  double clock = 0;
  for (const Order& order : level->orders) clock += order.time;
  const Medals medals = level->medals.value_or(Medals{});
  const bool finale = (GetParam() + 1) % levelsInAHall == 0;
  EXPECT_THAT(run.result.seconds(), between(finale ? 300 : 20, 360));
  EXPECT_THAT(medals.gold / par, between(1.15, 1.5));
  EXPECT_THAT(medals.silver, between(medals.gold + 1, clock - 1));
  EXPECT_THAT(clock / par,
              isLesson(*level) ? between(2, 3.5) : between(1.7, GetParam() < levelsInAHall ? 2.5 : 2));
}

INSTANTIATE_TEST_SUITE_P(Campaign, EachLevel, testing::Range<std::size_t>(0, levelCount));

} // namespace
} // namespace rush
