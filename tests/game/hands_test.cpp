#include "game/crew_play.h"

namespace rush {
namespace {

constexpr const char* doors =
    R"(<start at="3,4"/><intake at="0,3" item="log" every="3"/><outtake at="11,3"/>)";

std::shared_ptr<const Level> handLevel(const std::string& floor, const std::string& rest = "") {
  return testLevel(doors + floor, rest);
}

TilePos landingOf(const Shift& shift, TilePos aim) { return shift.query(Action::throwAt(aim)).tiles.at(0); }

TEST(Hands, RunAnItemFromTheIntakeThroughTheDoor) {
  Shift shift(handLevel("", R"(<order time="60"><deliver item="log" count="1"/></order>)"));
  act(shift, shift.actionAt({0, 3}));
  EXPECT_EQ(shift.player().slot.cargo, itemOf(shift, "log"));
  EXPECT_EQ(shift.factory().ledger().inHands, 1);
  EXPECT_EQ(attempt(shift, Action::pickUp({0, 3})), "your hands are full");
  act(shift, shift.actionAt({11, 3}));
  EXPECT_EQ(shift.phase(), Phase::Won);
  EXPECT_EQ(eventsOf(shift, Event::Kind::Delivered).size(), 1);
}

TEST(Hands, GetNoMoreFromAnIntakeThanABeltWould) {
  Shift shift(handLevel(""));
  for (int taken = 0; taken < 4; ++taken) {
    act(shift, Action::pickUp({0, 3}));
    act(shift, Action::putBack());
  }
  EXPECT_GE(shift.elapsed(), 9 * ticksPerSecond);
  EXPECT_EQ(shift.parcels().lying.size(), 4);
}

TEST(Hands, PullAnItemFromTheMiddleOfAJamAndPutItBackAnywhere) {
  Shift shift(handLevel(
      "", R"(<machines><belt path="0,3 4,3"/><belt path="3,6 6,6"/><storage at="7,6"/></machines>)"));
  shift.perform(Action::begin());
  runTicks(shift, 60 * ticksPerSecond);
  const std::int64_t jammed = shift.factory().census().onBelts;
  act(shift, Action::pickUp({3, 3}));
  EXPECT_EQ(shift.factory().census().onBelts, jammed - 1);
  act(shift, Action::putDown({5, 6}));
  runTicks(shift, 3 * ticksPerSecond);
  EXPECT_EQ(shift.factory().storedAt({7, 6}).at(0).count, 1);
  act(shift, Action::pickUp({7, 6}));
  EXPECT_EQ(shift.factory().ledger().stored, 0);
  EXPECT_EQ(shift.factory().ledger().scrapped, 0);
}

TEST(Hands, FeedWhatAnArmCanAndTakeWhatAnArmCan) {
  Shift shift(handLevel(R"(<deposit at="2,6" item="coal"/>)", R"(
    <catalog><recipe machine="assembler" makes="crate" time="1"><needs item="log"/></recipe></catalog>
    <machines><miner at="2,6" facing="west"/><generator at="4,6"/><assembler at="5,6" makes="crate"/></machines>)"));
  act(shift, Action::pickUp({2, 6}));
  EXPECT_EQ(attempt(shift, Action::putDown({5, 6})), "the assembler does not take coal");
  act(shift, Action::putDown({4, 6}));
  EXPECT_EQ(shift.factory().readoutAt({4, 6}).status.reason, Reason::Burning);
  act(shift, Action::pickUp({0, 3}));
  act(shift, Action::putDown({5, 6}));
  act(shift, Action::pickUp({5, 6}));
  EXPECT_EQ(shift.player().slot.cargo, itemOf(shift, "crate"));
}

TEST(Hands, SetAnItemDownToTakeAMachine) {
  Shift shift(handLevel(R"(<rack at="2,7" machine="belt" count="9"/>)"));
  act(shift, Action::pickUp({0, 3}));
  act(shift, Action::take({2, 7}));
  const TilePos lying = shift.parcels().lying.begin()->first;
  act(shift, Action::place(lying));
  EXPECT_EQ(shift.parcels().lyingAt(lying), nullptr);
  act(shift, Action::pickUp(shift.parcels().lying.begin()->first));
  EXPECT_EQ(shift.stock().racks()[0].count, 8);
  EXPECT_TRUE(shift.player().slot.holdsItem());
}

TEST(Bench, DoesARobotsJobAtAWorkersPaceAndKeepsHalfDoneWork) {
  Shift shift(handLevel(R"(<bench at="3,3" job="slicer"/><bench at="5,3" job="refiner"/>)"));
  const Catalog& catalog = shift.factory().catalog();
  const Tick time =
      catalog.findRecipe(MachineKind::Slicer, itemOf(shift, "log"))->time * catalog.rates().workerSlowdown;
  EXPECT_EQ(attempt(shift, Action::work({3, 3})), "bring an item to work on");
  act(shift, Action::pickUp({0, 3}));
  act(shift, Action::walkTo({3, 4}));
  const Tick began = shift.elapsed();
  shift.perform(shift.actionAt({3, 3}));
  runTicks(shift, time / 2);
  EXPECT_EQ(shift.poseOf().doing, Doing::Working);
  shift.perform(Action::cancel());
  act(shift, shift.actionAt({3, 3}));
  EXPECT_NEAR(shift.elapsed() - began, time, 3);
  EXPECT_EQ(shift.player().slot.cargo, itemOf(shift, "plank"));
  EXPECT_EQ(attempt(shift, Action::work({3, 3})), "this bench can do nothing with plank");
}

TEST(Bench, GivesWayToItsOwnRobotOnly) {
  Shift shift(handLevel(R"(<bench at="3,3" job="slicer"/><rack at="2,7" machine="slicer" count="1"/>
                           <rack at="3,7" machine="press" count="1"/>)"));
  act(shift, Action::pickUp({0, 3}));
  act(shift, Action::putDown({3, 3}));
  act(shift, Action::take({3, 7}));
  EXPECT_NE(attempt(shift, Action::place({3, 3})), "");
  act(shift, Action::take({2, 7}));
  act(shift, shift.actionAt({3, 3}));
  EXPECT_EQ(attempt(*reloaded(shift), Action::work({3, 3})), "there is no bench here");
  EXPECT_EQ(shift.parcels().lyingAt({3, 3}), nullptr);
  EXPECT_EQ(shift.parcels().lying.size(), 1);
}

TEST(Throw, ClearsCountersAndMachinesButNotWalls) {
  Shift shift(
      handLevel(R"(<counter at="4,4"/><wall path="0,6 5,6"/>)", R"(<machines><pylon at="5,4"/></machines>)"));
  EXPECT_EQ(attempt(shift, Action::throwAt({9, 4})), "your hands are empty");
  act(shift, Action::pickUp({0, 3}));
  act(shift, Action::walkTo({3, 4}));
  EXPECT_EQ(landingOf(shift, {3, 7}), (TilePos{3, 5}));
  EXPECT_EQ(landingOf(shift, {5, 4}), (TilePos{4, 4}));
  EXPECT_EQ(landingOf(shift, {40, 4}), (TilePos{7, 4}));
  act(shift, Action::throwAt({40, 4}));
  EXPECT_EQ(shift.parcels().flying.size(), 1);
  runTicks(shift, ticksPerSecond);
  EXPECT_NE(shift.parcels().lyingAt({7, 4}), nullptr);
}

TEST(Throw, GoesIntoWhatItLandsOn) {
  Shift shift(handLevel("", R"(<order time="60"><deliver item="log" count="1"/></order>)"));
  act(shift, Action::pickUp({0, 3}));
  act(shift, Action::walkTo({7, 3}));
  shift.perform(Action::steer(1, 0));
  act(shift, shift.throwAhead());
  runTicks(shift, ticksPerSecond);
  EXPECT_EQ(shift.phase(), Phase::Won);
}

TEST(Throw, NeverGoesWhereNobodyCanFetchItButAMateThereCatchesIt) {
  Shift shift(testLevel(R"(<start at="3,4"/><start at="8,4"/><counter path="4,0 4,7"/>
                           <rack at="2,5" machine="slicer" count="1"/><rack at="2,4" machine="silo" count="1"/>)"));
  act(shift, Action::take({2, 4}));
  EXPECT_EQ(attempt(shift, Action::throwAt({7, 4})), "the silo is too big to throw");
  act(shift, Action::take({2, 5}));
  EXPECT_EQ(landingOf(shift, {7, 4}), (TilePos{5, 4}));
  act(shift, Action::join());
  act(shift, Action::throwAt({7, 4}));
  runTicks(shift, ticksPerSecond);
  EXPECT_EQ(eventsOf(shift, Event::Kind::Caught).at(0).player, 1);
  act(shift, Action::putBack().by(1));
  EXPECT_EQ(shift.stock().racks()[0].count, 1);
}

TEST(Dash, GainsGroundThenNeedsARestAndNoRobot) {
  const auto level = handLevel(R"(<rack at="2,5" machine="slicer" count="1"/>)");
  Shift walker(level);
  Shift dasher(level);
  for (Shift* shift : {&walker, &dasher}) shift->perform(Action::steer(1, 0));
  EXPECT_TRUE(dasher.perform(Action::dash()).allowed);
  for (Shift* shift : {&walker, &dasher}) runTicks(*shift, 40);
  EXPECT_GT(dasher.player().character.position().x,
            walker.player().character.position().x + unitsPerTile / 2);
  EXPECT_FALSE(dasher.perform(Action::dash()).allowed);
  walker.perform(Action::steer(0, 0));
  act(walker, Action::take({2, 5}));
  EXPECT_EQ(attempt(walker, Action::dash()), "the slicer is too heavy to dash with");
}

TEST(Kick, SendsAPropFlyingForAnyPlayer) {
  const auto shift =
      crewOf(2, testLevel(R"(<start at="1,1"/><start at="9,1"/><prop at="9,2" model="cone"/>)"));
  act(*shift, Action::kick().by(1));
  runTicks(*shift, 2 * ticksPerSecond);
  EXPECT_GT(shift->loosePropPoses()[0].position[2], 4);
}

} // namespace
} // namespace rush
