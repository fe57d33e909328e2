#include "sim/scene.h"

#include <cmath>

namespace rush {
namespace {

constexpr std::string_view flood = R"(<intake at="0,5" item="a" every="0.1"/><outtake at="11,5"/>)";

TEST(Belt, MovesThreeQuartersOfATileASecond) {
  Scene scene(R"(<intake at="0,5" item="a" count="1"/>)", R"(<belt path="0,5 9,5"/>)");
  EXPECT_NEAR(scene.run(8).items().at(0).x, 6, 0.001);
}

TEST(Belt, KeepsItsFullRateThroughEveryKindOfJoint) {
  for (const char* machines : {
           R"(<belt path="0,5 2,5 2,1 6,1 6,9 9,9 9,5 11,5"/>)",
           R"(<belt path="0,5 11,5"/><belt path="4,4 4,2"/><belt path="6,6 6,8"/>)",
           R"(<belt path="0,5 11,5"/><belt path="4,2 4,4"/>)",
           R"(<belt path="0,5 3,5"/><splitter at="4,5" facing="east"/><belt path="5,5 11,5"/>)",
           R"(<belt path="0,5 2,5"/><tunnel at="3,5" to="8,5"/><belt path="9,5 11,5"/>)",
           R"(<belt path="0,5 2,5"/><fast-belt path="3,5 6,5"/><belt path="7,5 11,5"/>)",
           R"(<fast-belt path="0,5 6,5"/><belt path="7,5 11,5"/>)",
           R"(<belt path="0,5 11,5"/><press at="3,4" facing="south"/><press at="4,4" facing="south"/>)",
           R"(<belt path="0,5 11,5"/><belt path="2,4 2,2 6,2 6,4"/>)",
       })
    EXPECT_THAT(Scene(flood, machines).deliveredPerMinute("a"), isRate(135)) << machines;
}

TEST(Belt, TunnelsAndSplittersRunAtTheirFastestFeedersSpeed) {
  Scene scene(flood, R"(<fast-belt path="0,5 1,5"/><tunnel at="2,5" to="4,5"/><tunnel at="5,5" to="6,5"/>
                        <splitter at="7,5" facing="east"/><fast-belt path="8,5 11,5"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(270));
  scene.factory.place({.at = {1, 5}, .facing = Facing::East});
  EXPECT_FALSE(scene.factory.shapeAt({7, 5}).fast);
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(135));
}

TEST(Belt, QueuesThreeATileAThirdApartAtADeadEnd) {
  Scene scene(flood, R"(<belt path="0,5 1,5"/><tunnel at="2,5" to="5,5"/><belt path="6,5 7,5"/>)");
  EXPECT_EQ(scene.run(60).onBelts(), 24);
  EXPECT_EQ(scene.reasonAt({7, 5}), Reason::DeadEnd);
  EXPECT_EQ(scene.factory.flowAt({1, 5}), Flow::Jammed);
  for (const ItemSighting& item : scene.items()) EXPECT_NEAR(std::remainder(item.x * 3, 1), 0, 0.001);
}

TEST(Belt, TheWholeQueueStartsOnOneTick) {
  Scene scene(flood, R"(<belt path="0,5 9,5"/><belt path="3,2 3,4"/><press at="6,4" facing="south"/>)");
  const std::vector<ItemSighting> before = scene.run(60).items();
  scene.factory.place({.at = {10, 5}, .facing = Facing::East});
  scene.factory.tick();
  const std::vector<ItemSighting> after = scene.items();
  ASSERT_EQ(before.size(), 30U);
  ASSERT_EQ(after.size(), 30U);
  const auto sumOfX = [](const std::vector<ItemSighting>& items) {
    double sum = 0;
    for (const ItemSighting& item : items) sum += item.x;
    return sum;
  };
  EXPECT_NEAR(sumOfX(after) - sumOfX(before), 30 * 0.75 / 60, 0.001);
}

TEST(Belt, PassesNothingHeadOnAndIsMarked) {
  Scene scene(flood, R"(<belt path="0,5 2,5"/><belt path="5,5 3,5"/>)");
  EXPECT_TRUE(scene.factory.shapeAt({3, 5}).wrongWay);
  EXPECT_FALSE(scene.factory.shapeAt({4, 5}).wrongWay);
  EXPECT_EQ(scene.run(60).onBelts(), 9);
}

TEST(Branch, GivesStraightOnThenLeftThenRight) {
  Scene scene(R"(<intake at="0,5" item="a b c" every="1" count="9"/>)",
              R"(<belt path="0,5 4,5"/><belt at="4,4" facing="north"/><belt at="4,6" facing="south"/>
                 <storage at="5,5"/><storage at="4,3"/><storage at="4,7"/>)");
  scene.run(30);
  EXPECT_EQ(scene.heldAt({5, 5}, "a"), 3);
  EXPECT_EQ(scene.heldAt({4, 3}, "b"), 3);
  EXPECT_EQ(scene.heldAt({4, 7}, "c"), 3);
}

TEST(Branch, IsNoneWhenItIsFedOrHasAnIntake) {
  Scene scene(
      R"(<intake at="0,5" item="a" every="1"/><intake at="6,6" item="b" count="1"/><outtake at="11,5"/>)",
      R"(<belt path="0,5 11,5"/><belt path="1,4 3,4 3,1"/><belt path="6,6 6,8"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(60));
  EXPECT_EQ(scene.heldAt({3, 1}), 0);
  EXPECT_EQ(scene.heldAt({6, 8}), 1);
}

TEST(Merge, FullFeedersShareEvenlyWhateverTheirSpeed) {
  for (const char* id : {"a", "b", "c"}) {
    Scene scene(R"(<intake at="0,5" item="a" every="0.1"/><intake at="4,0" item="b" every="0.1"/>
                   <intake at="4,11" item="c" every="0.1"/><outtake at="11,5"/>)",
                R"(<belt path="0,5 11,5"/><fast-belt path="4,0 4,4"/><belt path="4,11 4,6"/>)");
    EXPECT_THAT(scene.deliveredPerMinute(id), isRate(45)) << id;
  }
}

TEST(Merge, ASlowFeederLosesNothingToAFullOne) {
  Scene scene(
      R"(<intake at="0,5" item="a" every="0.1"/><intake at="4,0" item="b" every="2"/><outtake at="11,5"/>)",
      R"(<belt path="0,5 11,5"/><belt path="4,0 4,4"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("b"), isRate(30));
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(105));
}

TEST(Loop, TurnsAtFullSpeedWhenFullWhileItsFeedersWait) {
  Scene scene(
      R"(<intake at="0,3" item="a" every="0.1"/><intake at="8,3" item="a" every="0.1"/>)",
      R"(<belt path="0,3 1,3"/><belt path="8,3 7,3"/><belt path="2,2 6,2 6,6 2,6 2,3"/><belt at="4,7" facing="south"/>)");
  EXPECT_EQ(scene.run(120).onBelts(), (16 + 5) * 3);
  EXPECT_THAT(scene.perMinute([&] { return scene.factory.readoutAt({4, 2}).handled; }), isRate(135));
  EXPECT_EQ(scene.factory.flowAt({1, 3}), Flow::Jammed);
}

TEST(Loop, TurnsWhenFullWithAShortcutAcrossIt) {
  Scene scene(R"(<intake at="0,3" item="a" every="0.1"/>)",
              R"(<belt path="0,3 1,3"/><belt path="2,2 6,2 6,6 2,6 2,3"/><belt path="4,3 4,5"/>)");
  EXPECT_EQ(scene.run(200).onBelts(), (16 + 5) * 3);
  for (const TilePos at : {TilePos{4, 4}, TilePos{6, 4}})
    EXPECT_THAT(scene.perMinute([&] { return scene.factory.readoutAt(at).handled; }), isRate(67.5));
}

TEST(Splitter, SendsItsFilterAheadAndTheRestToTheSidesInTurn) {
  Scene scene(
      R"(<intake at="0,5" item="a b" every="1" count="20"/>)",
      R"(<belt path="0,5 3,5"/><splitter at="4,5" facing="east" filter="b"/><belt at="5,5" facing="east"/>
                 <belt at="4,4" facing="north"/><belt at="4,6" facing="east"/>
                 <storage at="6,5"/><storage at="4,3"/><storage at="5,6"/>)");
  scene.run(40);
  EXPECT_EQ(scene.heldAt({6, 5}, "b"), 10);
  EXPECT_EQ(scene.heldAt({4, 3}, "a"), 5);
  EXPECT_EQ(scene.heldAt({5, 6}, "a"), 5);
}

TEST(Sightings, ItemsNeverJumpOnTheirWayRoundCornersBranchesAndMerges) {
  Scene scene(R"(<intake at="0,5" item="a" count="1"/><outtake at="11,8"/>)",
              R"(<belt path="0,5 2,5 2,2 4,2"/><belt path="4,3 4,7"/><belt path="2,8 10,8"/>)");
  ItemSighting last = scene.run(0.1).items().at(0);
  while (!scene.run(1.0 / 60).items().empty()) {
    const ItemSighting now = scene.items().at(0);
    ASSERT_LT(std::hypot(now.x - last.x, now.y - last.y), 0.04F) << now.x << "," << now.y;
    last = now;
  }
  EXPECT_GT(last.x, 11.4F);
}

} // namespace
} // namespace rush
