#include "game/crew_play.h"
#include "plan/crew/robot_mates.h"
#include "plan/verify.h"

namespace rush {
namespace {

std::unique_ptr<Shift> withRobots(std::unique_ptr<Shift> shift) {
  shift->setRobots(std::make_shared<RobotMates>());
  return shift;
}

std::unique_ptr<Shift> withMate(std::shared_ptr<const Level> level, int mates = 1) {
  auto shift = withRobots(std::make_unique<Shift>(std::move(level)));
  for (int mate = 0; mate < mates; ++mate) shift->perform(Action::joinRobot());
  for (const SolutionStep& step : shift->level().solution) shift->perform(Action::sketch(step.machines));
  return shift;
}

std::shared_ptr<const Level> strictSawLevel() {
  return sawLevel(R"(<order time="90" max-rejects="0"><deliver item="plank" count="5"/></order>)");
}

TEST(RobotMate, WaitsForTheClockThenBuildsTheSketchAndItCounts) {
  for (const int mates : {1, 3}) {
    const auto shift = withMate(strictSawLevel(), mates);
    runTicks(*shift, 100);
    EXPECT_EQ(shift->phase(), Phase::Plan);
    shift->perform(Action::begin());
    runToEnd(*shift);
    EXPECT_EQ(shift->phase(), Phase::Won);
    EXPECT_FALSE(shift->assisted());
    EXPECT_THAT(eventsOf(*shift, Event::Kind::Refused), testing::IsEmpty());
    EXPECT_TRUE(verifyReplay(replayOf(*shift).value()).won);
  }
}

TEST(RobotMate, BuildsTheNearestFirstAndKeepsOutOfItsOwnTraps) {
  const auto shift = withMate(
      testLevel(R"(<start at="6,4"/><start at="0,0"/><rack at="2,2" machine="pylon" count="9" stack="9"/>)",
                R"(<solution><pylon at="11,7"/><pylon at="1,0"/><pylon at="0,1"/></solution>)"));
  shift->perform(Action::begin());
  runTicks(*shift, 15 * ticksPerSecond);
  ASSERT_TRUE(shift->sketch().empty());
  EXPECT_EQ(eventsOf(*shift, Event::Kind::Placed).back().at, (TilePos{11, 7}));
  EXPECT_EQ(shift->stock().racks()[0].count, 6) << "what is left goes back";
}

TEST(RobotMate, FetchesAnotherReelInTheMiddleOfARun) {
  const auto shift = withMate(
      testLevel(R"(<rack at="0,7" machine="belt" count="3"/><rack at="2,7" machine="belt" count="3"/>)",
                R"(<solution><belt path="6,1 11,1"/></solution>)"));
  shift->perform(Action::begin());
  runTicks(*shift, 15 * ticksPerSecond);
  EXPECT_TRUE(shift->sketch().empty());
  EXPECT_THAT(eventsOf(*shift, Event::Kind::Refused), testing::IsEmpty());
}

TEST(RobotMate, WalksToItsWorkInASandboxToo) {
  const auto shift = withMate(
      sharedLevel(levelWith(R"(<start at="1,1"/>)",
                            R"(<solution><belt path="9,6 11,6"/><tunnel at="9,1" to="11,1"/></solution>)")));
  runTicks(*shift, 20);
  EXPECT_THAT(layoutOf(*shift), testing::IsEmpty());
  runTicks(*shift, 10 * ticksPerSecond);
  EXPECT_EQ(layoutOf(*shift).size(), 4);
}

TEST(RobotMate, CarriesOnAlikeAfterAnyReloadOrAJournal) {
  const auto straight = withMate(sawLevel());
  straight->perform(Action::begin());
  const auto snapshot = withRobots(reloaded(*straight));
  straight->takeJournal();
  auto broken = reloaded(*straight);
  for (Tick tick = 0; tick < 8 * ticksPerSecond; ++tick) {
    broken = withRobots(reloaded(*broken));
    broken->tick();
    straight->tick();
    ASSERT_EQ(broken->checksum(), straight->checksum()) << tick;
  }
  snapshot->catchUp(straight->takeJournal().value());
  EXPECT_EQ(snapshot->checksum(), straight->checksum());
  EXPECT_EQ(snapshot->recording()->actions.size(), straight->recording()->actions.size());
}

TEST(RobotMate, MendsWhatBreaks) {
  const auto shift = withMate(testLevel("", R"(<machines><slicer at="1,1" facing="south"/></machines>
                                               <events><when time="1"><break at="1,1"/></when></events>)"),
                              2);
  shift->perform(Action::begin());
  runTicks(*shift, ticksPerSecond + 30);
  ASSERT_TRUE(shift->factory().isBroken({1, 1}));
  runTicks(*shift, 5 * ticksPerSecond);
  EXPECT_FALSE(shift->factory().isBroken({1, 1}));
  EXPECT_THAT(eventsOf(*shift, Event::Kind::Refused), testing::IsEmpty());
}

TEST(RobotMate, ComesWhenCalledFetchesAndStepsAside) {
  const auto shift =
      withMate(testLevel(R"(<start at="10,1"/><start at="1,1"/><rack at="0,7" machine="press" count="1"/>)"));
  shift->perform(Action::begin());
  shift->perform(Action::wave());
  runTicks(*shift, 4 * ticksPerSecond);
  EXPECT_EQ(tilesApart(shift->player(1).tile(), shift->player().tile()), 2);
  shift->perform(Action::point({0, 7}));
  runTicks(*shift, 10 * ticksPerSecond);
  EXPECT_EQ(shift->poseOf().carries, MachineKind::Press);
  act(*shift, Action::walkTo(shift->player(1).tile()));
  runTicks(*shift, 2 * ticksPerSecond);
  EXPECT_GE(tilesApart(shift->player(1).tile(), shift->player().tile()), 2);
}

} // namespace
} // namespace rush
