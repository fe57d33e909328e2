#include "sim/scene.h"

namespace rush {
namespace {

constexpr std::string_view floodedDoors = R"(<intake at="0,5" item="a" every="0.1"/><outtake at="11,5"/>)";

TEST(Arm, MovesSixtyAMinute) {
  Scene scene(floodedDoors, R"(<belt path="0,5 4,5"/><arm at="5,5" facing="east"/><storage at="6,5"/>
                        <arm at="7,5" facing="east"/><belt path="8,5 9,5"/><arm at="10,5" facing="east"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(60));
}

TEST(Arm, TakesOnlyItsFilterItem) {
  Scene scene(R"(<intake at="0,5" item="a b" every="1" count="20"/><outtake at="11,5"/>)",
              R"(<belt path="0,5 11,5"/><arm at="4,4" facing="north" filter="b"/><storage at="4,3"/>)");
  EXPECT_EQ(scene.run(60).heldAt({4, 3}, "b"), 10);
  EXPECT_EQ(scene.delivered("a"), 10);
}

TEST(Arm, WaitsHoldingWhenTheBeltIsFull) {
  Scene scene(floodedDoors,
              R"(<belt path="0,5 4,5"/><arm at="5,5" facing="east"/><belt at="6,5" facing="east"/>)");
  EXPECT_EQ(scene.run(30).heldAt({6, 5}), 3);
  EXPECT_EQ(scene.factory.readoutAt({5, 5}).holding, scene.item("a"));
  EXPECT_EQ(scene.reasonAt({5, 5}), Reason::OutputBlocked);
}

TEST(Arm, DoesNotSqueezeBetweenItemsThatAreTooClose) {
  Scene scene(
      R"(<intake at="0,5" item="a" every="0.7"/><intake at="9,0" item="b" every="0.1"/><outtake at="11,5"/>)",
      R"(<belt path="0,5 11,5"/><belt path="9,0 9,1 1,1 1,3"/><arm at="1,4" facing="south"/>)");
  EXPECT_EQ(scene.run(120).delivered("b"), 0);
}

TEST(Arm, TheNorthernOneWinsThenTheWestern) {
  const std::string others = R"(<belt path="0,5 4,5"/><arm at="4,6" facing="south"/><storage at="4,7"/>
                                <arm at="5,5" facing="east"/><storage at="6,5"/>)";
  constexpr std::string_view oneItem = R"(<intake at="0,5" item="a" count="1"/>)";
  EXPECT_EQ(Scene(oneItem, others).run(20).heldAt({6, 5}), 1);
  EXPECT_EQ(
      Scene(oneItem, others + R"(<arm at="4,4" facing="north"/><storage at="4,3"/>)").run(20).heldAt({4, 3}),
      1);
  EXPECT_EQ(Scene(R"(<intake at="4,0" item="a" count="1"/>)",
                  R"(<belt path="4,0 4,2"/><arm at="5,2" facing="east"/><storage at="6,2"/>
                     <arm at="3,2" facing="west"/><storage at="2,2"/>)")
                .run(20)
                .heldAt({2, 2}),
            1);
}

TEST(Arm, LeavesTheItemThatARobotWorksOn) {
  Scene scene(R"(<intake at="0,5" item="a" count="1"/>)",
              R"(<belt path="0,5 9,5"/><slicer at="3,4" facing="south"/><storage at="3,7"/>)");
  scene.run(4.2).factory.place({MachineKind::Arm, {3, 6}, Facing::South});
  EXPECT_EQ(scene.run(5).heldAt({3, 7}, "b"), 1);
}

TEST(Miner, MakesThirtyAMinuteForABeltAStorageOrAnArm) {
  for (const char* taker : {R"(<belt at="1,5" facing="east"/><storage at="2,5"/>)", R"(<storage at="1,5"/>)",
                            R"(<arm at="1,5" facing="east"/><storage at="2,5"/>)"}) {
    Scene scene(R"(<deposit at="0,5" item="a"/>)", std::string(R"(<miner at="0,5" facing="east"/>)") + taker);
    EXPECT_EQ(scene.run(600).created("a"), 300) << taker;
  }
}

TEST(Miner, HoldsOneAndStops) {
  Scene scene(R"(<deposit at="0,5" item="a"/>)",
              R"(<miner at="0,5" facing="east"/><belt at="1,5" facing="east"/>)");
  EXPECT_EQ(scene.run(60).created("a"), 4);
  EXPECT_EQ(scene.reasonAt({0, 5}), Reason::OutputBlocked);
  EXPECT_EQ(scene.factory.obstacleTo({MachineKind::Miner, {5, 5}}), Obstacle::NoDeposit);
}

TEST(Node, FeedsInTurnTheBeltsThatLeadAwayAndSkipsFullOnes) {
  Scene scene("", R"(<node at="5,5" item="a"/><belt at="5,4" facing="north"/><storage at="5,3"/>
                     <belt at="6,5" facing="east"/><belt at="5,6" facing="east"/><storage at="6,6"/>
                     <belt at="4,5" facing="east"/>)");
  EXPECT_EQ(scene.run(2 * 23 + 1.9).heldAt({5, 3}), 10);
  EXPECT_EQ(scene.heldAt({6, 6}), 10);
  EXPECT_EQ(scene.heldAt({6, 5}), 3);
  EXPECT_EQ(scene.heldAt({4, 5}), 0);
}

TEST(Assembler, HoldsTwoBatchesOfEachThenRunsWhenUnloaded) {
  Scene scene(floodedDoors,
              R"(<belt path="0,5 7,5"/><arm at="8,5" facing="east"/><assembler at="9,5" makes="b"/>)");
  EXPECT_EQ(scene.run(60).heldAt({9, 5}, "a"), 4);
  EXPECT_EQ(scene.heldAt({9, 5}, "b"), 2);
  EXPECT_EQ(scene.heldAt({8, 5}), 0);
  EXPECT_EQ(scene.reasonAt({9, 5}), Reason::OutputBlocked);
  scene.factory.place({MachineKind::Arm, {10, 5}, Facing::East});
  EXPECT_THAT(scene.deliveredPerMinute("b"), isRate(30));
}

TEST(Silo, IsLoadedAtItsEdgesAndItsLaunchIsTheDelivery) {
  Scene scene(R"(<intake at="0,4" item="a"/><intake at="11,6" item="b"/>)",
              R"(<belt path="0,4 2,4"/><arm at="3,4" facing="east"/><silo at="5,5" makes="c"/>
                 <belt path="11,6 8,6"/><arm at="7,6" facing="west"/>)",
              R"(<order time="90"><deliver item="c" count="1"/></order>)");
  EXPECT_TRUE(scene.run(10).factory.orderProgress().allFilled);
  EXPECT_EQ(scene.factory.obstacleTo({.at = {6, 4}}), Obstacle::Occupied);
  EXPECT_THAT(scene.deliveredPerMinute("c"), isRate(30));
}

Scene poweredLine(int coal, const std::string& more) {
  return {
      R"(<intake at="0,1" item="a" every="0.1"/><outtake at="11,1"/><intake at="0,5" item="coal" every="1" count=")" +
          std::to_string(coal) + R"("/>)",
      R"(<belt path="0,1 11,1"/><slicer at="9,2" facing="north"/>
             <belt at="0,5" facing="east"/><arm at="1,5" facing="east"/><generator at="2,5"/>)" +
          more,
      "", true};
}

TEST(Power, ReachesThroughAChainOfPylonsAndIsCutWithIt) {
  Scene scene = poweredLine(1000, R"(<pylon at="3,8"/><pylon at="6,5"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("b"), isRate(3600.0 / (60 + 27)));
  EXPECT_EQ(scene.heldAt({2, 5}), 2);
  scene.factory.remove({6, 5});
  EXPECT_EQ(scene.reasonAt({9, 2}), Reason::NoPower);
  EXPECT_EQ(scene.deliveredPerMinute("b"), 0);
}

TEST(Power, ARobotWithNoneLetsItemsBy) {
  Scene scene = poweredLine(1000, R"(<pylon at="5,5"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(135));
  EXPECT_EQ(scene.created("b"), 0);
}

TEST(Power, AShortNetworkWorksAtSupplyOverDemand) {
  Scene scene = poweredLine(1000, R"(<pylon at="3,8"/><pylon at="6,5"/>)");
  for (int x = 0; x < 8; ++x) scene.factory.place({MachineKind::Press, {x, 7}});
  EXPECT_THAT(scene.deliveredPerMinute("b"), isRate(3600.0 / (90 + 27)));
}

TEST(Power, CoalLastsTenSeconds) {
  Scene scene = poweredLine(2, R"(<pylon at="3,8"/>)");
  EXPECT_EQ(scene.run(20).reasonAt({2, 5}), Reason::Burning);
  EXPECT_EQ(scene.run(1).reasonAt({2, 5}), Reason::NoFuel);
}

} // namespace
} // namespace rush
