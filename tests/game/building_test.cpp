#include "game/play.h"

namespace rush {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr TilePos reel{0, 7};
constexpr TilePos fastReel{1, 7};
constexpr TilePos slicers{2, 7};
constexpr TilePos arms{3, 7};
constexpr TilePos tunnels{4, 7};
constexpr TilePos assemblers{5, 7};

std::shared_ptr<const Level> yard(std::string_view floor = "", std::string_view machines = "") {
  return testLevel(fmt::format(R"(<start at="2,5"/><rack at="0,7" machine="belt" count="10"/>
    <rack at="1,7" machine="fast-belt" count="4"/><rack at="2,7" machine="slicer" count="2"/>
    <rack at="3,7" machine="arm" count="5" stack="3"/><rack at="4,7" machine="tunnel" count="2"/>
    <rack at="5,7" machine="assembler" count="1"/>{})",
                               floor),
                   fmt::format("<machines>{}</machines>", machines));
}

int stockAt(const Shift& shift, TilePos rack) { return shift.stock().rackAt(rack)->count; }

void steerFor(Shift& shift, float east, float south, int tiles) {
  shift.perform(Action::steer(east, south));
  const TilePos from = shift.player().tile();
  for (int tick = 0; tick < 600 && tilesApart(from, shift.player().tile()) < tiles; ++tick) shift.tick();
}

TEST(Slot, HoldsOneRobotOneCrateOrAWholeReel) {
  Shift shift(yard());
  act(shift, Action::take(slicers));
  EXPECT_EQ(shift.player().slot.count, 1);
  EXPECT_THAT(attempt(shift, Action::take(slicers)), HasSubstr("already carrying"));
  act(shift, Action::take(arms));
  EXPECT_EQ(shift.player().slot.count, 3);
  EXPECT_EQ(stockAt(shift, slicers), 2);
  act(shift, Action::take(reel));
  EXPECT_EQ(shift.player().slot.count, 10);
  EXPECT_EQ(stockAt(shift, reel), 0);
  EXPECT_EQ(stockAt(shift, arms), 5);
  EXPECT_EQ(eventsOf(shift, Event::Kind::PutBack).size(), 2);
}

TEST(Slot, ARackRunsOut) {
  Shift shift(yard());
  act(shift, Action::take(assemblers));
  act(shift, Action::place({5, 3}));
  EXPECT_TRUE(shift.player().slot.empty());
  EXPECT_EQ(attempt(shift, Action::take(assemblers)), "this rack is empty");
}

TEST(Slot, AMachineWithNoRackHasToBePutDownFirst) {
  Shift shift(yard("", R"(<press at="2,3" facing="west"/><pylon at="3,3"/>)"));
  act(shift, Action::lift({2, 3}));
  for (const Action& action : {Action::take(reel), Action::lift({3, 3}), Action::putBack()})
    EXPECT_EQ(attempt(shift, action), "the press has no rack, so put it down first");
  act(shift, Action::place({1, 3}));
  act(shift, Action::take(reel));
  EXPECT_THAT(layoutOf(shift), ElementsAre("press 1,3 W", "pylon 3,3"));
}

TEST(Slot, LiftingABeltBringsTheReel) {
  Shift shift(yard("", R"(<belt at="9,1" facing="north"/>)"));
  act(shift, Action::take(slicers));
  act(shift, Action::lift({9, 1}));
  EXPECT_EQ(shift.player().slot.kind, MachineKind::Belt);
  EXPECT_EQ(shift.player().slot.count, 11);
  EXPECT_EQ(stockAt(shift, slicers), 2);
}

TEST(Slot, ANodeKeepsItsRacksItemUnlessThatNamesNone) {
  Shift named(yard(R"(<rack at="6,7" machine="node" count="1" item="log"/>)"));
  Shift blank(yard(R"(<rack at="6,7" machine="node" count="1"/>)"));
  for (Shift* shift : {&named, &blank}) {
    act(*shift, Action::take({6, 7}));
    attempt(*shift, Action::configureHeld(itemOf(*shift, "coal")));
    act(*shift, Action::place({6, 3}));
  }
  EXPECT_THAT(layoutOf(named), ElementsAre("node 6,3 log"));
  EXPECT_THAT(layoutOf(blank), ElementsAre("node 6,3 coal"));
}

TEST(Highlight, GivesTheReasonAndChangesNothing) {
  Shift shift(
      yard(R"(<wall at="1,4"/><intake at="0,4" item="log"/><worker at="4,4" facing="north" job="press"/>)",
           R"(<pylon at="3,4"/>)"));
  EXPECT_EQ(shift.query(Action::place({2, 4})).reason, "fetch a machine from a rack first");
  act(shift, Action::take(slicers));
  const std::string before = bytesOf(shift);
  EXPECT_TRUE(shift.query(Action::place({2, 4})).allowed);
  EXPECT_EQ(shift.query(Action::place({2, 5})).reason, "you are standing there");
  EXPECT_EQ(shift.query(Action::place({1, 4})).reason, "something solid is in the way");
  EXPECT_EQ(shift.query(Action::place({0, 4})).reason, "only belts can go in a doorway");
  EXPECT_EQ(shift.query(Action::place({3, 4})).reason, "another machine is in the way");
  EXPECT_EQ(shift.query(Action::place({4, 4})).reason, "this worker does a different job");
  EXPECT_EQ(shift.query(Action::place({-1, 4})).reason, "that is off the floor");
  EXPECT_EQ(bytesOf(shift), before);
}

TEST(Reach, IsTwoTilesOnEachAxisWithNoWallBetween) {
  Shift shift(yard(R"(<wall at="1,5"/>)", R"(<pylon at="3,5"/>)"));
  act(shift, Action::take(slicers));
  EXPECT_TRUE(shift.query(Action::place({4, 3})).inReach);
  EXPECT_TRUE(shift.query(Action::place({4, 5})).inReach);
  EXPECT_FALSE(shift.query(Action::place({2, 2})).inReach);
  EXPECT_FALSE(shift.query(Action::place({0, 5})).inReach);
}

TEST(Reach, AClickFurtherOffWalksThereFirst) {
  Shift shift(yard());
  act(shift, Action::take(slicers));
  shift.perform(Action::place({10, 5}));
  EXPECT_THAT(layoutOf(shift), IsEmpty());
  EXPECT_EQ(shift.player().queuedMachines().size(), 1);
  runTicks(shift, 2 * ticksPerSecond);
  EXPECT_THAT(layoutOf(shift), ElementsAre("slicer 10,5 E"));
  EXPECT_EQ(shift.player().tile(), (TilePos{8, 5}));
}

TEST(Placing, NudgesACharacterWhoLeansOverTheTile) {
  Shift shift(yard());
  act(shift, Action::take(slicers));
  shift.perform(Action::steer(1, 0));
  runTicks(shift, 7);
  shift.perform(Action::steer(0, 0));
  act(shift, Action::place(shift.player().tileAhead()));
  runTicks(shift, 30);
  EXPECT_NEAR(shift.poseOf().x, 2.2, 0.01);
}

TEST(Placing, OnAGhostTakesItsFacingAndSetting) {
  Shift shift(yard());
  act(shift, Action::sketch({{MachineKind::Arm, {5, 2}, Facing::West, 0, itemOf(shift, "coal")}}));
  act(shift, Action::take(arms));
  act(shift, Action::place({5, 2}));
  act(shift, Action::place({6, 2}));
  EXPECT_THAT(layoutOf(shift), ElementsAre("arm 5,2 W coal", "arm 6,2 E"));
  EXPECT_TRUE(shift.sketch().empty());
}

TEST(Placing, ATunnelTakesItsEntranceThenItsExit) {
  Shift shift(yard(R"(<wall path="6,0 6,5"/>)"));
  act(shift, Action::take(tunnels));
  act(shift, Action::place({4, 1}));
  EXPECT_EQ(shift.player().slot.tunnelEntrance, (TilePos{4, 1}));
  for (const TilePos exit : {TilePos{7, 2}, TilePos{10, 1}, TilePos{4, 1}})
    EXPECT_THAT(attempt(shift, Action::place(exit)), HasSubstr("in line"));
  act(shift, Action::place({9, 1}));
  EXPECT_THAT(layoutOf(shift), ElementsAre("tunnel 4,1 E5"));
  EXPECT_GT(shift.player().tile().x, 6);
  EXPECT_TRUE(shift.player().slot.empty());
}

TEST(Placing, AnUpgradeKeepsTheItemsAndReturnsTheOldBelt) {
  Shift shift(yard(R"(<intake at="0,3" item="log" every="0.1"/>)", R"(<belt path="0,3 2,3"/>)"));
  act(shift, Action::take(fastReel));
  runTicks(shift, 10 * ticksPerSecond);
  act(shift, Action::place({1, 3}));
  act(shift, Action::rotate({2, 3}));
  EXPECT_EQ(shift.factory().ledger().scrapped, 0);
  EXPECT_EQ(stockAt(shift, reel), 11);
  act(shift, Action::undo());
  act(shift, Action::undo());
  EXPECT_THAT(layoutOf(shift), ElementsAre("belt 0,3 E", "belt 1,3 E", "belt 2,3 E"));
  EXPECT_EQ(stockAt(shift, reel), 10);
  EXPECT_EQ(shift.player().slot.count, 4);
  EXPECT_EQ(shift.factory().ledger().scrapped, 0);
}

TEST(Runs, ADragTurnsItsOwnCornersAndSkipsWhatIsInTheWay) {
  Shift shift(yard(R"(<wall at="7,1"/>)"));
  act(shift, Action::take(reel));
  act(shift, dragOver(shift, {{6, 1}, {9, 1}, {8, 1}, {8, 2}}));
  EXPECT_THAT(layoutOf(shift), ElementsAre("belt 6,1 E", "belt 8,1 S", "belt 8,2 S"));
}

TEST(Runs, ADragOntoALineJoinsIt) {
  Shift shift(yard("", R"(<belt at="2,2" facing="east"/>)"));
  act(shift, Action::take(reel));
  act(shift, dragOver(shift, {{2, 4}, {2, 2}}));
  EXPECT_THAT(layoutOf(shift), ElementsAre("belt 2,2 E", "belt 2,3 N", "belt 2,4 N"));
}

TEST(Runs, ADragStopsWhenTheReelIsEmpty) {
  Shift shift(yard());
  act(shift, Action::take(fastReel));
  EXPECT_EQ(attempt(shift, dragOver(shift, {{0, 0}, {11, 0}})), "you have no fast belt with you");
  EXPECT_EQ(layoutOf(shift).size(), 4);
}

TEST(Runs, HoldingPlaceFollowsTheCharacterRoundCorners) {
  Shift shift(yard());
  act(shift, Action::take(reel));
  act(shift, Action::startLaying({3, 5}));
  steerFor(shift, 1, 0, 3);
  // The key that is a diagonal of the grid still lays a straight leg.
  steerFor(shift, -1, -1, 2);
  act(shift, Action::stopLaying());
  steerFor(shift, 0, -1, 2);
  EXPECT_THAT(layoutOf(shift),
              ElementsAre("belt 5,3 N", "belt 5,4 N", "belt 3,5 E", "belt 4,5 E", "belt 5,5 N"));
  act(shift, Action::steer(0, 0));
  act(shift, Action::undo());
  EXPECT_THAT(layoutOf(shift), IsEmpty());
  EXPECT_EQ(shift.player().slot.count, 10);
}

TEST(Runs, ATapLaysOneBeltAsPreviewed) {
  Shift shift(yard());
  act(shift, Action::take(reel));
  act(shift, Action::turnHeld(2));
  EXPECT_EQ(shift.query(Action::place({3, 5})).machine->facing, Facing::West);
  act(shift, Action::startLaying({3, 5}));
  act(shift, Action::stopLaying());
  EXPECT_THAT(layoutOf(shift), ElementsAre("belt 3,5 W"));
}

TEST(Changing, LiftingAndSweepingScrapItems) {
  Shift shift(yard(R"(<intake at="0,3" item="log" every="0.1" count="9"/>)", R"(<belt path="0,3 3,3"/>)"));
  act(shift, Action::begin());
  runTicks(shift, 20 * ticksPerSecond);
  act(shift, Action::lift({3, 3}));
  EXPECT_EQ(shift.factory().ledger().scrapped, 3);
  EXPECT_EQ(shift.query(Action::sweep({1, 3})).tiles.size(), 3);
  act(shift, Action::sweep({1, 3}));
  EXPECT_EQ(shift.factory().ledger().scrapped, 9);
}

TEST(Changing, WhatIsFixedStays) {
  Shift shift(
      yard("", R"(<arm at="2,4" facing="east" fixed="true"/><belt at="3,4" facing="north" fixed="true"/>)"));
  act(shift, Action::take(reel));
  for (const Action& action :
       {Action::lift({2, 4}), Action::rotate({2, 4}), Action::configure({2, 4}, 0), Action::place({3, 4})})
    EXPECT_EQ(attempt(shift, action), "that is bolted down");
}

TEST(Changing, AnAssemblerMakesOnlyWhatHasARecipe) {
  Shift shift(yard("", R"(<assembler at="2,4" makes="motor"/>)"));
  EXPECT_EQ(attempt(shift, Action::configure({2, 4}, itemOf(shift, "log"))),
            "the assembler has no recipe for log");
  act(shift, Action::configure({2, 4}, itemOf(shift, "steel")));
  EXPECT_THAT(layoutOf(shift), ElementsAre("assembler 2,4 steel"));
}

TEST(Undoing, WalksBackFetchesIfNeedBeAndKeepsSettings) {
  Shift shift(yard("", R"(<arm at="10,1" facing="west" filter="coal"/>)"));
  EXPECT_FALSE(shift.query(Action::undo()).allowed);
  act(shift, Action::lift({10, 1}));
  act(shift, Action::take(reel));
  const Tick before = shift.elapsed();
  act(shift, Action::undo());
  EXPECT_THAT(layoutOf(shift), ElementsAre("arm 10,1 W coal"));
  EXPECT_GT(shift.elapsed(), before + ticksPerSecond);
  act(shift, Action::redo());
  EXPECT_THAT(layoutOf(shift), IsEmpty());
  EXPECT_EQ(shift.player().slot.count + stockAt(shift, arms), 6);
  EXPECT_FALSE(shift.query(Action::redo()).allowed);
}

} // namespace
} // namespace rush
