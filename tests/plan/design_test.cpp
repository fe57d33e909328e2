#include "plan/planning.h"

namespace rush {
namespace {

using Kind = MachineKind;

const std::string logsToDoor = R"(<intake at="0,3" item="log"/><outtake at="11,3"/>)";

TEST(PlannedDesign, TunnelsUnderAWall) {
  const Plan plan = solved(goodLevel(
      levelWith(logsToDoor + R"(<wall path="6,0 6,5"/>)" + rackOf("belt", 9, 1) + rackOf("tunnel", 1, 2),
                orderOf("log", 3))));
  EXPECT_EQ(countOf(plan, Kind::Tunnel), 1);
}

TEST(PlannedDesign, BranchesOneSourceToBothSidesOfACombiner) {
  solved(goodLevel(levelWith(logsToDoor + rackOf("belt", 24, 1) + rackOf("slicer", 1, 2) +
                                 rackOf("press", 1, 3) + rackOf("combiner", 1, 4),
                             orderOf("crate", 4))));
}

TEST(PlannedDesign, SortsAMixedIntakeForAStrictClient) {
  for (const char* stock : {R"(<rack at="3,7" machine="storage" count="1"/>)", ""}) {
    const Plan plan = solved(goodLevel(levelWith(R"(<intake at="0,3" item="log stone"/><outtake at="7,3"/>)" +
                                                     rackOf("belt", 16, 1) + rackOf("splitter", 1, 2) + stock,
                                                 orderOf("log", 5, 120, R"(max-rejects="0")"))));
    EXPECT_EQ(countOf(plan, Kind::Splitter), 1);
  }
}

TEST(PlannedDesign, KeepsAMixedLineMovingPastItsArm) {
  solved(goodLevel(levelWith(R"(<intake at="0,3" item="stone stone log" count="15"/><outtake at="5,3"/>)" +
                                 rackOf("belt", 14, 1) + rackOf("arm", 1, 2),
                             orderOf("log", 5, 120, R"(max-rejects="0")"))));
}

TEST(PlannedDesign, LinesUpALongChainOfRobots) {
  std::string catalog = R"(<item id="p0"/>)";
  for (int index = 1; index <= 24; ++index)
    catalog += fmt::format(
        R"(<item id="p{0}"/><recipe machine="{2}" makes="p{0}" time="1"><needs item="p{1}"/></recipe>)",
        index, index - 1, index % 2 == 0 ? "slicer" : "press");
  solved(goodLevel(levelWith(R"(<intake at="0,3" item="p0"/><outtake at="11,3"/>)" + rackOf("belt", 50, 1) +
                                 rackOf("slicer", 12, 2) + rackOf("press", 12, 3),
                             orderOf("p24", 2, 600) + "<catalog>" + catalog + "</catalog>")));
}

TEST(PlannedDesign, FlipsASwitchBetweenOrders) {
  const Plan plan = solved(goodLevel(levelWith(
      R"(<intake at="0,3" item="log"/><outtake at="3,1" accepts="plank"/><outtake at="3,5" accepts="charcoal"/>)",
      orderOf("plank", 3) + orderOf("charcoal", 3) + R"(<machines><belt path="0,3 2,3" fixed="true"/>
      <switch at="3,3" facing="east" fixed="true"/><belt at="3,2" facing="north" fixed="true"/>
      <belt at="3,4" facing="south" fixed="true"/><slicer at="4,2" facing="west" fixed="true"/>
      <refiner at="4,4" facing="west" fixed="true"/></machines>)")));
  EXPECT_EQ(countOf(plan, SolutionStep::Kind::Flip), 2);
}

TEST(PlannedDesign, EmptiesAStorageThatStartsStocked) {
  solved(goodLevel(levelWith(
      R"(<outtake at="8,3"/>)" + rackOf("belt", 4, 1) + rackOf("arm", 1, 2) + rackOf("slicer", 1, 3),
      orderOf("plank", 3) +
          R"(<machines><storage at="3,3" fixed="true" holds="log" count="5"/></machines>)")));
}

TEST(PlannedDesign, AddsAsManySourcesAsTheDeadlineNeeds) {
  const Plan plan =
      solved(goodLevel(levelWith(R"(<deposit at="6,1" to="8,2" item="stone"/><outtake at="11,3"/>)" +
                                     rackOf("belt", 20, 5) + rackOf("miner", 4, 6),
                                 orderOf("stone", 60, 65))));
  EXPECT_GE(countOf(plan, Kind::Miner), 3);
}

TEST(PlannedDesign, FuelsAGeneratorAndCarriesItsPower) {
  std::string xml = levelWith(logsToDoor + R"(<deposit at="11,0" item="coal"/>)" + rackOf("belt", 12, 1) +
                                  rackOf("slicer", 1, 2) + rackOf("miner", 1, 3) + rackOf("arm", 1, 4) +
                                  rackOf("generator", 1, 5) + rackOf("pylon", 3, 6),
                              orderOf("plank", 5));
  const Plan plan = solved(goodLevel(xml.insert(xml.find("width"), R"(power="true" )")));
  EXPECT_EQ(countOf(plan, Kind::Generator), 1);
}

TEST(PlannedDesign, MovesItsOnlyRobotBetweenOrders) {
  const Plan plan = solved(goodLevel(levelWith(
      R"(<intake at="0,1" item="log"/><outtake at="3,1"/><intake at="8,4" item="stone"/><outtake at="11,4"/>)" +
          rackOf("belt", 6, 1) + rackOf("slicer", 1, 2),
      orderOf("plank", 3) + orderOf("gravel", 3))));
  EXPECT_EQ(countOf(plan, Kind::Slicer), 2);
  EXPECT_EQ(countOf(plan, SolutionStep::Kind::Wait), 1);
}

TEST(PlannedDesign, MovesItsOnlyRobotWithinAnOrder) {
  const Plan plan = solved(goodLevel(levelWith(
      R"(<intake at="0,1" item="log"/><outtake at="3,1" accepts="plank"/><wall path="6,0 6,5"/>
         <intake at="8,4" item="stone"/><outtake at="11,4" accepts="gravel"/>)" +
          rackOf("belt", 6, 1) + rackOf("slicer", 1, 2),
      R"(<order time="120"><deliver item="plank" count="6"/><deliver item="gravel" count="6"/></order>)")));
  EXPECT_EQ(countOf(plan, Kind::Slicer), 2);
}

TEST(PlannedDesign, MendsAFactoryWithNoRacks) {
  const Plan plan = solved(goodLevel(levelWith(logsToDoor, orderOf("plank", 3) + R"(<machines>
    <belt path="0,3 5,3"/><belt at="6,3" facing="west"/><belt path="7,3 10,3"/><slicer at="3,6" facing="south"/>
    </machines>)")));
  EXPECT_LE(countOf(plan, Kind::Belt), 2);
}

TEST(PlannedDesign, SweepsWhatPassedBeforeItsRobotStood) {
  const Plan plan = solved(goodLevel(levelWith(
      R"(<start at="0,7"/><wall path="3,1 3,7"/><wall path="5,0 5,6"/><intake at="11,0" item="log" every="0.5"/><intake at="7,0" item="panel"/><outtake at="9,2"/>)" +
          rackOf("slicer", 1, 1),
      orderOf("crate", 3) +
          R"(<machines><belt path="11,0 10,0" fixed="true"/><belt path="7,0 8,0" fixed="true"/>
      <combiner at="9,0" facing="north" fixed="true"/><belt at="9,1" facing="south" fixed="true"/></machines>)")));
  EXPECT_GE(countOf(plan, SolutionStep::Kind::Sweep), 1);
}

TEST(PlannedDesign, LaunchesFromASiloThatNodesFeed) {
  solved(
      goodLevel(levelWith(R"(<rack at="1,7" machine="node" count="2"/>)" + rackOf("belt", 4, 2) +
                              rackOf("arm", 2, 3) + rackOf("silo", 1, 4),
                          orderOf("rocket", 1) + R"(<catalog><recipe machine="silo" makes="rocket" time="2">
      <needs item="log" count="2"/><needs item="coal"/></recipe></catalog>)")));
}

TEST(PlannedDesign, IsNotLostInRecipesThatGoInCircles) {
  solved(
      goodLevel(levelWith(logsToDoor + rackOf("belt", 12, 1) + rackOf("slicer", 2, 2) + rackOf("press", 2, 3),
                          orderOf("panel", 3) + R"(<catalog>
      <recipe machine="slicer" makes="log" time="1"><needs item="panel"/></recipe></catalog>)")));
}

} // namespace
} // namespace rush
