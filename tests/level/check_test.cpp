#include "samples.h"

#include "level/check.h"

namespace rush {
namespace {

using testing::HasSubstr;

std::string rack(std::string_view machine, int x) {
  return fmt::format(R"(<rack at="{},7" machine="{}" count="1"/>)", x, machine);
}
std::string order(std::string_view item, int count, int seconds = 600) {
  return fmt::format(R"(<order time="{}"><deliver item="{}" count="{}"/></order>)", seconds, item, count);
}
/// On a floor with belts and an outtake.
std::string verdict(const std::string& floor, const std::string& rest) {
  return textOf(checkLevel(goodLevel(levelWith(R"(<outtake at="11,3"/>)" + rack("belt", 0) + floor, rest))));
}

const std::string logs = R"(<intake at="0,3" item="log"/>)";
const std::string tenLogs = R"(<intake at="0,3" item="log" count="10"/>)";
const std::string sawmill = rack("slicer", 1) + rack("press", 2) + rack("combiner", 3);

TEST(Check, NamesWhatIsMissingForAnOrder) {
  EXPECT_EQ(verdict(logs + sawmill, order("crate", 5)), "");
  EXPECT_THAT(
      verdict(logs + rack("press", 1), order("panel", 5)),
      HasSubstr("level.xml:5:19: error: nothing here can make panel: panel needs plank, and plank comes "
                "from the slicer, and the level has no slicer"));
  EXPECT_THAT(verdict(sawmill, order("plank", 5)), HasSubstr("no intake, deposit, node or recipe gives log"));
  EXPECT_THAT(verdict(R"(<deposit at="1,1" item="coal"/>)", order("coal", 1)), HasSubstr("no miner"));
}

TEST(Check, CountsWorkersNodesAndMiners) {
  EXPECT_EQ(verdict(logs + R"(<worker at="3,2" facing="south" job="slicer"/>)", order("plank", 5)), "");
  EXPECT_EQ(verdict("", order("oil", 5) + R"(<machines><node at="1,1" item="oil"/></machines>)"), "");
  EXPECT_EQ(verdict(R"(<deposit at="1,1" item="coal"/>)" + rack("miner", 1), order("coal", 5)), "");
}

TEST(Check, AnOrderNeedsADoorUnlessItIsLaunched) {
  const std::string floor =
      logs + rack("belt", 0) + rack("arm", 1) + rack("silo", 2) + R"(<outtake at="11,3" accepts="oil"/>)";
  const std::string recipe =
      R"(<catalog><recipe machine="silo" makes="rocket" time="1"><needs item="log"/></recipe></catalog>)";
  EXPECT_THAT(textOf(checkLevel(goodLevel(levelWith(floor, order("log", 1))))),
              HasSubstr("no outtake accepts log"));
  EXPECT_EQ(textOf(checkLevel(goodLevel(levelWith(floor, order("rocket", 1) + recipe)))), "");
}

TEST(Check, RobotsOnAPoweredFloorNeedAGeneratorAndFuel) {
  const auto powered = [](const std::string& more) {
    Level level = goodLevel(
        levelWith(logs + sawmill + rack("belt", 0) + R"(<outtake at="11,3"/>)" + more, order("plank", 1)));
    level.floor.power = true;
    return textOf(checkLevel(level));
  };
  EXPECT_THAT(powered(rack("generator", 5)), HasSubstr("no generator with fuel"));
  EXPECT_EQ(powered(rack("generator", 5) + R"(<intake at="0,0" item="coal"/>)"), "");
}

TEST(Check, AddsUpTheSupplyThatSharedIngredientsAndEarlierOrdersTake) {
  EXPECT_EQ(verdict(tenLogs + sawmill, order("crate", 5)), "");
  EXPECT_THAT(verdict(tenLogs + sawmill, order("crate", 6)),
              HasSubstr("needs 12 log, and the level gives at most 10"));
  EXPECT_THAT(verdict(tenLogs + sawmill, order("plank", 6) + order("panel", 5)),
              HasSubstr("up to this one need 11 log"));
}

TEST(Check, AllowsForRecipesThatMultiplyOrGoRound) {
  const std::string floor = tenLogs + sawmill + rack("assembler", 5) + rack("arm", 6);
  const std::string triple =
      R"(<recipe machine="assembler" makes="plank" time="1" count="3"><needs item="log"/></recipe>)";
  const std::string back = R"(<recipe machine="press" makes="log" time="1"><needs item="plank"/></recipe>)";
  EXPECT_EQ(verdict(floor, order("plank", 30) + "<catalog>" + triple + "</catalog>"), "");
  EXPECT_THAT(verdict(floor, order("plank", 50) + "<catalog>" + triple + "</catalog>"),
              HasSubstr("too little supply"));
  EXPECT_EQ(verdict(floor, order("plank", 50) + "<catalog>" + triple + back + "</catalog>"), "");
}

TEST(Check, HoldsADeadlineAgainstTheSourcesRate) {
  EXPECT_EQ(verdict(logs, order("log", 11, 20)), "");
  EXPECT_THAT(verdict(logs, order("log", 12, 20)), HasSubstr("at most 11 come in 20 seconds"));
  EXPECT_EQ(verdict(logs, order("log", 1, 100) + order("log", 40, 1)), "") << "time carries over";
  EXPECT_THAT(verdict(R"(<intake at="0,3" item="oil log"/>)", order("log", 6, 20)), HasSubstr("at most 5"));
}

TEST(Check, FindsARackThatCannotBeReached) {
  EXPECT_THAT(verdict(R"(<wall path="0,6 1,6 1,7"/>)", ""),
              HasSubstr("the belt rack at 0,7 cannot be reached"));
  EXPECT_EQ(verdict(R"(<wall path="0,6 1,6"/>)" + rack("arm", 1), ""), "") << "reach goes over another rack";
  const auto plugged = [](std::string_view fixed) {
    return verdict(R"(<wall path="0,6 3,6"/>)",
                   fmt::format(R"(<machines><pylon at="3,7" fixed="{}"/></machines>)", fixed));
  };
  EXPECT_EQ(plugged("false"), "");
  EXPECT_THAT(plugged("true"), HasSubstr("cannot be reached"));
}

TEST(Check, FollowsTheSolutionStepByStep) {
  const std::string worker = R"(<worker at="3,2" facing="south" job="slicer"/>)";
  EXPECT_EQ(
      verdict(worker, R"(<solution><slicer at="3,2" facing="south"/><lift at="3,2"/><belt path="3,0 3,4"/>
                               <belt path="0,3 11,3"/></solution>)"),
      "");
  EXPECT_THAT(verdict(worker, R"(<solution><press at="3,2" facing="south"/></solution>)"),
              HasSubstr("another job"));
  EXPECT_THAT(verdict("", R"(<solution><belt path="0,0 0,7"/></solution>)"), HasSubstr("its belt at 0,7"));
  EXPECT_THAT(verdict("", R"(<solution><lift at="1,1"/></solution>)"), HasSubstr("no machine is there"));
}

} // namespace
} // namespace rush
