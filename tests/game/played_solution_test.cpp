#include "campaign/levels.h"
#include "game/play.h"

#include "level/document/floor_edits.h"
#include "level/pack/pack.h"
#include "plan/autopilot.h"
#include "plan/played_solution.h"
#include "plan/verify.h"

namespace rush {
namespace {

/// The level with what was built in this shift as its solution, by way of its file.
std::shared_ptr<const Level> solvedAsIn(const Shift& won) {
  Document document(won.level().source.levelXml, "level.xml");
  setSolution(document, solutionPlayedIn(replayOf(won).value()), *won.level().catalog);
  return sharedLevel(document.bytes());
}

TEST(PlayedSolution, LeavesOutWhatThePlayerTookBack) {
  Shift shift(sawLevel());
  act(shift, Action::take({2, 7}));
  act(shift, dragOver(shift, {{1, 5}, {3, 5}}));
  act(shift, Action::undo());
  buildSawLine(shift);
  runToEnd(shift);
  ASSERT_EQ(shift.phase(), Phase::Won);
  const auto level = solvedAsIn(shift);
  ASSERT_EQ(level->solution.size(), 2) << "the slicer, and one run of belts";
  EXPECT_EQ(verifySolution(level).reason, "");
}

TEST(PlayedSolution, OfEachCampaignLessonWinsAgain) {
  for (const std::shared_ptr<const Level>& level : campaignLessons()) {
    const std::unique_ptr<Shift> shift = watchAutopilot(level);
    runToEnd(*shift);
    EXPECT_EQ(verifySolution(solvedAsIn(*shift)).reason, "") << level->name;
  }
}

TEST(PlayedSolution, MedalsLeaveRoomOverParInWholeSeconds) {
  const Medals medals = medalsForPar(20 * ticksPerSecond + 1);
  EXPECT_EQ(medals.gold, 27 * ticksPerSecond);
  EXPECT_EQ(medals.silver, 36 * ticksPerSecond);
}

TEST(Verifying, CanBeStopped) { EXPECT_EQ(verifySolution(sawLevel(), true).result.time, 0); }

} // namespace
} // namespace rush
