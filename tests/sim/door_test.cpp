#include "sim/scene.h"

namespace rush {
namespace {

TEST(Intake, GivesAtOnceAndThenAtItsPace) {
  Scene scene(R"(<intake at="0,1" item="a b" every="2"/>)", R"(<belt path="0,1 9,1"/>)");
  scene.factory.tick();
  EXPECT_EQ(scene.created("a"), 1);
  EXPECT_EQ(scene.run(119.0 / 60).created("b"), 0);
  scene.factory.tick();
  EXPECT_EQ(scene.created("b"), 1);
}

TEST(Intake, BuildsNoBacklogWithoutABelt) {
  Scene scene(R"(<intake at="0,1" item="a" every="2"/>)", "");
  EXPECT_EQ(scene.run(30).factory.doorReadoutAt({0, 1}).status.reason, Reason::NoBeltOnIntake);
  scene.factory.place({.at = {0, 1}, .facing = Facing::East});
  EXPECT_EQ(scene.run(1.9).created("a"), 1);
}

TEST(Intake, StopsAtItsCount) {
  Scene scene(R"(<intake at="0,1" item="a" every="0.5" count="5"/><outtake at="4,1"/>)",
              R"(<belt path="0,1 3,1"/>)");
  EXPECT_EQ(scene.run(30).delivered("a"), 5);
  EXPECT_EQ(scene.factory.doorReadoutAt({0, 1}).status.reason, Reason::SupplyUsedUp);
}

TEST(Outtake, ShowsOnlyItsQueueWhileClosed) {
  Scene scene(R"(<intake at="0,1" item="a" every="1"/><outtake at="4,1"/>)", R"(<belt path="0,1 3,1"/>)");
  scene.run(10).factory.setClosed({4, 1}, true);
  EXPECT_EQ(std::ssize(scene.run(20).items()), 12);
}

TEST(Outtake, RejectsWhatTheOrderOrTheDoorDoesNotList) {
  Scene scene(R"(<intake at="0,1" item="a b x" every="1" count="30"/><outtake at="4,1" accepts="a x"/>)",
              R"(<belt path="0,1 4,1"/>)",
              R"(<order time="90"><deliver item="a" count="3"/><deliver item="b" count="1"/></order>)");
  EXPECT_EQ(scene.run(60).delivered("a"), 10);
  EXPECT_EQ(scene.factory.ledger().rejected, 20);
  EXPECT_EQ(scene.factory.orderProgress().rejects, 20);
  EXPECT_FALSE(scene.factory.orderProgress().allFilled);
}

TEST(Orders, FollowOneAnother) {
  Scene scene(
      R"(<intake at="0,1" item="a a a b" every="1" count="4"/><outtake at="4,1"/>)",
      R"(<belt path="0,1 3,1"/>)",
      R"(<order time="9"><deliver item="a" count="2"/></order><order time="9"><deliver item="b" count="1"/></order>)");
  const OrderProgress& progress = scene.run(20).factory.orderProgress();
  EXPECT_EQ(scene.delivered("a"), 2);
  EXPECT_EQ(progress.index, 1U);
  EXPECT_EQ(progress.rejects, 1);
  EXPECT_TRUE(progress.allFilled);
}

} // namespace
} // namespace rush
