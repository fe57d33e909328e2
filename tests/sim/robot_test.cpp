#include "sim/scene.h"

namespace rush {
namespace {

TEST(LineRobot, StopsTheItemAtTheMiddleForExactlyTheRecipesTime) {
  Scene scene(R"(<intake at="0,5" item="a" count="1"/>)",
              R"(<belt path="0,5 9,5"/><slicer at="3,4" facing="south"/>)");
  EXPECT_FALSE(scene.run(239.0 / 60).items().at(0).workedOn);
  EXPECT_TRUE(scene.run(1.0 / 60).items().at(0).workedOn);
  EXPECT_EQ(scene.run(59.0 / 60).created("b"), 0);
  EXPECT_EQ(scene.run(1.0 / 60).created("b"), 1);
  EXPECT_FLOAT_EQ(scene.items().at(0).x, 3);
  EXPECT_NEAR(scene.run(4).items().at(0).x, 6, 0.001);
}

TEST(LineRobot, LetsByWhatItHasNoRecipeFor) {
  Scene scene(R"(<intake at="0,5" item="a x" every="2"/><outtake at="9,5"/>)",
              R"(<belt path="0,5 9,5"/><slicer at="3,4" facing="south"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("b"), isRate(15));
  EXPECT_THAT(scene.deliveredPerMinute("x"), isRate(15));
  EXPECT_EQ(scene.delivered("a"), 0);
}

TEST(LineRobot, TwoOnOneTileEachWorkOncePerPass) {
  Scene scene(R"(<intake at="0,5" item="a" every="1" count="4"/><outtake at="9,5"/>)",
              R"(<belt path="0,5 9,5"/><refiner at="3,4" facing="south"/><slicer at="3,6" facing="north"/>)");
  EXPECT_EQ(scene.run(60).delivered("a"), 4);
  EXPECT_EQ(scene.created("b"), 4);
}

TEST(LineRobot, TellsItsRealRate) {
  Scene scene(R"(<intake at="0,5" item="a" every="3" count="40"/><outtake at="9,5"/>)",
              R"(<belt path="0,5 9,5"/><slicer at="3,4" facing="south"/>)");
  EXPECT_NEAR(scene.run(12).factory.readoutAt({3, 4}).perMinute, 20, 0.01);
  EXPECT_NEAR(scene.run(70).factory.readoutAt({3, 4}).perMinute, 20, 0.01);
  EXPECT_EQ(scene.run(120).factory.readoutAt({3, 4}).perMinute, 0);
  EXPECT_EQ(scene.reasonAt({3, 4}), Reason::WaitingForItem);
}

TEST(Worker, TakesFourTimesAsLongUntilTheRightRobotRelievesThem) {
  Scene scene(
      R"(<intake at="0,5" item="a" every="0.1"/><outtake at="9,5"/><worker at="3,4" facing="south" job="slicer"/>)",
      R"(<belt path="0,5 9,5"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("b"), isRate(3600.0 / (240 + 27)));
  EXPECT_EQ(scene.factory.obstacleTo({MachineKind::Press, {3, 4}, Facing::South}), Obstacle::Worker);
  EXPECT_TRUE(scene.factory.place({MachineKind::Slicer, {3, 4}, Facing::South}));
  EXPECT_THAT(scene.deliveredPerMinute("b"), isRate(3600.0 / (60 + 27)));
  EXPECT_EQ(scene.delivered("a"), 0);
}

constexpr std::string_view sideBelts =
    R"(<belt path="0,5 3,5"/><belt path="8,5 5,5"/><combiner at="4,5" facing="north"/>)";

TEST(Combiner, JoinsAPairEitherWayRoundAndGivesBehind) {
  for (
      const char* doors :
      {R"(<intake at="0,5" item="a" every="0.1"/><intake at="8,5" item="b" every="0.1"/><outtake at="4,9"/>)",
       R"(<intake at="0,5" item="b" every="0.1"/><intake at="8,5" item="a" every="0.1"/><outtake at="4,9"/>)"})
    EXPECT_THAT(Scene(doors, std::string(sideBelts) + R"(<belt path="4,6 4,8"/>)").deliveredPerMinute("c"),
                isRate(60));
}

TEST(Combiner, TakesNothingWithoutRoomBehind) {
  Scene scene(R"(<intake at="0,5" item="a"/><intake at="8,5" item="b"/>)", sideBelts);
  EXPECT_EQ(scene.run(60).onBelts(), 24);
  EXPECT_EQ(scene.reasonAt({4, 5}), Reason::NoBeltBehind);
  scene.factory.place({.at = {4, 6}, .facing = Facing::South});
  EXPECT_EQ(scene.run(60).created("c"), 3);
  EXPECT_EQ(scene.heldAt({4, 5}), 0);
  EXPECT_EQ(scene.reasonAt({4, 5}), Reason::OutputBlocked);
}

TEST(Combiner, ReachesPastAnItemWithNoPartnerAndSaysWhatItLacks) {
  Scene scene(
      R"(<intake at="0,5" item="x a" count="2"/><intake at="8,5" item="b" count="2"/><outtake at="4,9"/>)",
      std::string(sideBelts) + R"(<belt path="4,6 4,8"/>)");
  EXPECT_EQ(scene.run(30).delivered("c"), 1);
  EXPECT_EQ(scene.reasonAt({4, 5}), Reason::NoRecipe);
  scene.factory.sweep({3, 5});
  const Status status = scene.factory.readoutAt({4, 5}).status;
  EXPECT_EQ(status.reason, Reason::WaitingOnLeft);
  EXPECT_EQ(status.item, scene.item("a"));
}

TEST(Combiner, DoesNotStopItsSideBelts) {
  Scene scene(
      R"(<intake at="3,0" item="a" every="0.1"/><outtake at="3,11"/>)",
      R"(<belt path="3,0 3,11"/><belt path="5,0 5,9"/><combiner at="4,5" facing="north"/><belt path="4,6 4,8"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(135));
}

} // namespace
} // namespace rush
