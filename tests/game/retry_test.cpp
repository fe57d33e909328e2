#include "game/play.h"
#include "game/replay.h"
#include "game/retry.h"
#include "plan/verify.h"
#include "play/ghost_run.h"
#include "store/replay_file.h"

namespace rush {
namespace {

using testing::ElementsAre;

constexpr std::string_view twoOrders = R"(<order time="60"><deliver item="plank" count="2"/></order>
                                          <order time="5"><deliver item="panel" count="1"/></order>)";

TEST(Replay, RerunsToTheSameResultFromItsFileAlone) {
  Shift shift(sawLevel());
  buildSawLine(shift);
  runToEnd(shift);
  const ScratchFolder folder;
  writeReplay(*replayOf(shift), folder / "run");
  const Verification rerun = verifyReplay(readReplay(folder / "run"));
  EXPECT_TRUE(rerun.won);
  EXPECT_EQ(rerun.result.time, shift.result().time);
  EXPECT_EQ(rerun.result.walked, shift.result().walked);
  EXPECT_EQ(rerun.result.busy, shift.result().busy);
}

TEST(Replay, OfAnUnfinishedShiftDoesNotVerify) {
  Shift shift(sawLevel(), true);
  buildSawLine(shift);
  EXPECT_EQ(verifyReplay(*replayOf(shift)).reason, "the replay ends before the last order is filled");
}

TEST(Replay, ItsGhostKeepsPaceWithThePlayersClock) {
  Shift best(sawLevel());
  best.perform(Action::steer(1, 0));
  runTicks(best, 60);
  GhostRun ghost(*replayOf(best));
  Shift now(sawLevel());
  EXPECT_FLOAT_EQ(ghost.posesBeside(now).at(0).x, 4);
  now.perform(Action::begin());
  runTicks(now, 31);
  EXPECT_FLOAT_EQ(ghost.posesBeside(now).at(0).x, 6);
  runTicks(now, 31);
  EXPECT_TRUE(ghost.posesBeside(now).empty());
  EXPECT_FLOAT_EQ(ghost.posesBeside(*retryShift(now, false)).at(0).x, 4);
}

TEST(Retry, KeepsTheLastLayoutAsTheSketch) {
  Shift shift(sawLevel());
  buildSawLine(shift);
  const std::unique_ptr<Shift> again = retryShift(shift, false);
  EXPECT_EQ(again->phase(), Phase::Plan);
  EXPECT_EQ(again->sketch().ghosts(), shift.factory().machinesIn(shift.factory().bounds()));
  EXPECT_TRUE(layoutOf(*again).empty());
}

TEST(Retry, FromACheckpointIsTheMomentTheOrderBegan) {
  Shift shift(sawLevel(twoOrders));
  buildSawLine(shift);
  EXPECT_FALSE(checkpointOrder(shift));
  while (shift.orderProgress().index == 0) shift.tick();
  const std::uint64_t checksum = shift.factory().checksum();
  act(shift, Action::place({1, 1}));
  runToEnd(shift);
  ASSERT_EQ(shift.phase(), Phase::Lost);
  EXPECT_EQ(checkpointOrder(shift), 1);

  const std::unique_ptr<Shift> again = retryFromCheckpoint(shift);
  EXPECT_EQ(again->factory().checksum(), checksum);
  EXPECT_TRUE(again->paused());
  EXPECT_EQ(again->sketch().ghosts().size(), 1);
  EXPECT_EQ(retryFromCheckpoint(*again)->factory().checksum(), checksum);
}

class Teaching : public testing::Test {
protected:
  std::string hintAfter(const Action& action) {
    act(shift, action);
    return shift.hint() != nullptr ? shift.hint()->text : "";
  }

  Shift shift{sawLevel(std::string(twoOrders) + R"(<hint until="walk">walk</hint>
    <hint until="take" machine="slicer">fetch slicer</hint><hint until="rotate">turn</hint>
    <hint until="place" machine="slicer" at="5,2">place slicer</hint><hint until="take" machine="belt">fetch reel</hint>
    <hint until="place" machine="belt" at="11,3">lay belts</hint><hint until="fast-forward">hurry</hint>
    <hint until="lift" order="2">lift</hint>)")};
};

TEST_F(Teaching, GoesStepByStep) {
  EXPECT_EQ(hintAfter(Action::begin()), "walk");
  EXPECT_EQ(hintAfter(Action::walkTo({6, 5})), "fetch slicer");
  EXPECT_EQ(hintAfter(Action::take({6, 7})), "turn");
  EXPECT_EQ(hintAfter(Action::turnHeld()), "place slicer");
  EXPECT_EQ(hintAfter(Action::place({5, 2})), "fetch reel");
  EXPECT_EQ(hintAfter(Action::take({2, 7})), "lay belts");
  EXPECT_EQ(hintAfter(dragOver(shift, {{0, 3}, {6, 3}})), "lay belts");
  EXPECT_EQ(hintAfter(dragOver(shift, {{6, 3}, {10, 3}})), "hurry");
  shift.perform(Action::setSpeed(4));
  EXPECT_EQ(shift.hint(), nullptr);
  while (shift.orderProgress().index == 0) shift.tick();
  EXPECT_EQ(hintAfter(Action::begin()), "lift");
}

TEST_F(Teaching, FollowsAPlayerWhoDoesThingsOutOfOrder) {
  std::vector<std::string> hints;
  for (const Action& action : {Action::take({2, 7}), Action::take({6, 7}), Action::putBack(),
                               Action::take({6, 7}), Action::place({1, 1})})
    hints.push_back(hintAfter(action));
  EXPECT_THAT(hints, ElementsAre("lay belts", "place slicer", "fetch slicer", "place slicer", "fetch reel"));
}

} // namespace
} // namespace rush
