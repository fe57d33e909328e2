#include "game/crew_play.h"
#include "level/check/check.h"
#include "plan/autopilot.h"
#include "plan/crew/crew_par.h"
#include "plan/played_solution.h"
#include "play/playthrough.h"

namespace rush {
namespace {

std::shared_ptr<const Level> benchLevel(const std::string& steps) {
  return testLevel(R"(<start at="3,4"/><intake at="0,3" item="log" every="1"/><outtake at="11,3"/>
                      <bench at="3,2" job="slicer"/><counter at="6,2"/>)",
                   R"(<order time="2:00"><deliver item="plank" count="4"/></order><solution>)" + steps +
                       "</solution>");
}

/// Each half has a start. The racks and the logs are in the west, and the door is in the east.
std::shared_ptr<const Level> splitLevel(const std::string& steps) {
  std::string xml = levelWith(
      R"(<start at="2,4"/><start at="9,4"/><counter path="5,0 5,7"/><intake at="0,3" item="log"/>
                 <outtake at="11,3"/><rack at="0,7" machine="slicer" count="1"/><rack at="11,7" machine="belt" count="9"/>)",
      R"(<order time="2:00"><deliver item="plank" count="3"/></order><solution>)" + steps + "</solution>");
  return sharedLevel(xml.replace(xml.find("<level"), 6, R"(<level crew="2")"));
}

TEST(HandSteps, WinALevelWithNoMachines) {
  const auto level = benchLevel(R"(<carry at="0,3" via="3,2" to="11,3" count="4"/>)");
  EXPECT_THAT(checkLevel(*level), testing::IsEmpty());
  const Verification alone = verifySolution(level);
  ASSERT_EQ(alone.reason, "");
  const Verification pair = verifyWithCrew(level, 2);
  ASSERT_EQ(pair.reason, "");
  EXPECT_LT(pair.result.time, alone.result.time);
}

TEST(HandSteps, ThrowRelayAndWaitForATime) {
  const auto level =
      benchLevel(R"(<carry at="0,3" via="3,2" to="6,2" count="4" throw="true"/><wait time="1:00"/>
                                   <carry at="6,2" to="11,3" item="plank" count="4" throw="true"/>)");
  for (const std::size_t crew : {1, 2, 3, 4}) {
    const Verification run = verifyWithCrew(level, crew);
    EXPECT_EQ(run.reason, "");
    EXPECT_GT(run.result.time, 60 * ticksPerSecond);
  }
}

TEST(HandSteps, AreSimulatedAlikeAcrossASave) {
  const auto level = benchLevel(R"(<carry at="0,3" via="3,2" to="6,2" count="4"/><wait time="10"/>
                                   <carry at="6,2" to="11,3" count="4"/>)");
  Shift straight(level);
  auto broken = std::make_unique<Shift>(level);
  for (int second = 0; second < 12; ++second) {
    broken->simulate(ticksPerSecond, true);
    broken = reloaded(*broken);
    if (second == 8) {
      EXPECT_EQ(broken->factory().ledger().inHands, 4);
    }
  }
  straight.simulate(12 * ticksPerSecond, true);
  EXPECT_TRUE(straight.factory().orderProgress().allFilled);
  EXPECT_EQ(broken->factory().checksum(), straight.factory().checksum());
}

TEST(HandSteps, AreLearnedFromAPlayedShift) {
  const std::unique_ptr<Shift> shift = watchAutopilot(benchLevel(
      R"(<carry at="0,3" via="3,2" to="6,2" count="4"/><carry at="6,2" to="11,3" count="4" throw="true"/>)"));
  runToEnd(*shift);
  const std::vector<SolutionStep> steps = solutionPlayedIn(replayOf(*shift).value());
  ASSERT_EQ(steps.size(), 1);
  EXPECT_EQ(steps[0].count, 4);
  EXPECT_EQ(steps[0].at, (TilePos{0, 3}));
  EXPECT_THAT(steps[0].via, testing::ElementsAre(TilePos{3, 2}));
  EXPECT_EQ(steps[0].to, (TilePos{11, 3}));
}

TEST(HandSteps, WaitAtADoorThatIsClosed) {
  const auto level = testLevel(R"(<intake at="0,3" item="log"/><outtake at="11,3" open="false"/>)",
                               R"(<order time="60"><deliver item="log" count="1"/></order>
                                  <events><when time="20"><open at="11,3"/></when></events>
                                  <solution><carry at="0,3" to="11,3"/></solution>)");
  EXPECT_THAT(checkLevel(*level), testing::IsEmpty());
  const Verification run = verifySolution(level);
  EXPECT_EQ(run.reason, "");
  EXPECT_NEAR(run.result.seconds(), 20, 0.5);
}

TEST(HandSteps, AreChecked) {
  const auto firstProblem = [](const std::string& steps) {
    return checkLevel(*benchLevel(steps)).at(0).message;
  };
  EXPECT_THAT(firstProblem(R"(<carry at="3,2" via="4,2" to="11,3"/>)"),
              testing::HasSubstr("no bench is there"));
  EXPECT_THAT(firstProblem(R"(<carry at="0,3" via="3,2 3,2" to="11,3"/>)"),
              testing::HasSubstr("no recipe for plank"));
  EXPECT_THAT(firstProblem(R"(<pass machine="belt" to="3,2"/>)"),
              testing::HasSubstr("cannot leave its belt"));
}

TEST(CrewPilot, WinsAFloorThatTakesTwo) {
  const auto level = splitLevel(R"(<pass machine="slicer" to="5,3"/><slicer at="9,2" facing="south"/>
                                   <belt path="7,3 11,3"/><carry at="0,3" to="7,3" count="3"/>)");
  EXPECT_THAT(checkLevel(*level), testing::IsEmpty());
  EXPECT_EQ(verifySolution(level).reason, "");
  EXPECT_EQ(verifyWithCrew(level, 4).reason, "");
  EXPECT_EQ(verifyWithCrew(level, 1).reason, "the level takes a crew of at least 2");
}

TEST(CrewPilot, SaysWhichStepNobodyCanDo) {
  const auto level = splitLevel(R"(<belt path="7,3 11,3"/><slicer at="9,2" facing="south"/>)");
  EXPECT_THAT(verifySolution(level).reason,
              testing::AllOf(testing::HasSubstr("no way to"), testing::HasSubstr("step 2")));
}

TEST(CrewPilot, KeepsTheOrderThatMattersAndLeavesAReplay) {
  const auto level =
      sawLevel(R"(<order time="90" max-rejects="0"><deliver item="plank" count="5"/></order>)");
  const std::unique_ptr<Shift> shift = watchAutopilot(level, 3);
  runToEnd(*shift);
  EXPECT_LT(shift->elapsed(), verifySolution(level).result.time);
  EXPECT_EQ(verifyReplay(replayOf(*shift).value()).result.time, verifyWithCrew(level, 3).result.time);
}

class CrewMedals : public WithHome {
protected:
  /// The first player builds it alone, and a second drops in for a moment if asked to.
  void win(bool withVisitor) {
    Playthrough game(std::make_shared<Shift>(level), progress);
    Shift& shift = *game.shift();
    buildSawLine(shift);
    if (withVisitor) {
      shift.perform(Action::join());
      shift.tick();
      shift.perform(Action::leave().by(1));
    }
    while (!shift.over()) game.advance(std::chrono::milliseconds(250));
    times = shift.medalTimes().value();
  }

  std::shared_ptr<const Level> level = sawLevel(
      R"(<order time="90"><deliver item="plank" count="5"/></order><medals silver="80" gold="60"/>)");
  Progress progress;
  Medals times;
};

TEST_F(CrewMedals, AreKeptForTheMostWhoPlayedAtOnce) {
  win(true);
  EXPECT_LT(times.gold, level->medals->gold);
  EXPECT_EQ(times.gold, medalsForCrew(level, 2).value().gold);
  EXPECT_EQ(Progress().recordOf(level->id, 2).medal, Medal::Gold);
  EXPECT_EQ(Progress().recordOf(level->id), LevelRecord{.finished = true});
  EXPECT_FALSE(progress.bestRun(level->id, *level));
  EXPECT_EQ(verifyReplay(progress.bestRun(level->id, *level, 2).value()).result.medal, Medal::Gold);

  win(false);
  EXPECT_EQ(times.gold, level->medals->gold);
  EXPECT_EQ(Progress().recordOf(level->id).medal, Medal::Gold);
}

TEST_F(CrewMedals, ComeWithAGhostOfTheWholeCrew) {
  const auto shift = crewOf(2, level);
  buildSawLine(*shift);
  runToEnd(*shift);
  progress.record(level->id, *shift);
  Playthrough game(std::make_shared<Shift>(level), progress);
  for (const Action& action : {Action::join(), Action::begin()}) game.shift()->perform(action);
  game.advance(std::chrono::milliseconds(100));
  EXPECT_EQ(game.ghosts().size(), 2);
}

} // namespace
} // namespace rush
