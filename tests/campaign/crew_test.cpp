#include "campaign/levels.h"
#include "plan/crew/crew_par.h"

#include <gtest/gtest.h>

namespace rush {
namespace {

class EachCrew : public testing::TestWithParam<std::size_t> {};

TEST_P(EachCrew, WinsEveryLevelAndIsQuickerThanOneAlone) {
  Tick alone = 0;
  Tick together = 0;
  for (const std::shared_ptr<const Level>& level : campaignLevels()) {
    const Verification run = verifyWithCrew(level, GetParam());
    EXPECT_TRUE(run.won) << level->id << ": " << run.reason;
    // In the others, the supply sets the pace.
    if (!isLesson(*level)) continue;
    together += run.result.time;
    alone += verifySolution(level).result.time;
  }
  EXPECT_LT(together, 0.9 * alone);
}

INSTANTIATE_TEST_SUITE_P(Campaign, EachCrew, testing::Values(2, 3, 4));

} // namespace
} // namespace rush
