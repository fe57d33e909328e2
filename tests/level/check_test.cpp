#include "level/samples.h"

#include "level/check/check.h"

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

TEST(Check, GivesTheWarningsFromReadingWhichAreNoErrors) {
  Level level = goodLevel(levelWith(""));
  level.warnings = {{.file = "level.xml", .line = 3, .message = "odd", .severity = Severity::Warning}};
  EXPECT_EQ(textOf(checkLevel(level)), "level.xml:3:1: warning: odd\n");
  EXPECT_FALSE(hasErrors(checkLevel(level)));
  EXPECT_TRUE(hasErrors(checkLevel(goodLevel(levelWith("", order("log", 1))))));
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

TEST(Check, RobotsOnAPoweredFloorNeedAllThatMakesPower) {
  const auto powered = [](const std::string& more) {
    Level level = goodLevel(
        levelWith(logs + sawmill + rack("belt", 0) + R"(<outtake at="11,3"/>)" + more, order("plank", 1)));
    level.floor.power = true;
    return textOf(checkLevel(level));
  };
  const std::string coal = R"(<intake at="0,0" item="coal"/>)";
  const std::string generator = rack("generator", 5);
  const std::string arm = rack("arm", 6);
  const std::string pylon = rack("pylon", 7);
  EXPECT_EQ(powered(coal + generator + arm + pylon), "");
  EXPECT_THAT(powered(coal + arm + pylon), HasSubstr("no generator"));
  EXPECT_THAT(powered(coal + generator + pylon), HasSubstr("no arm"));
  EXPECT_THAT(powered(coal + generator + arm), HasSubstr("no pylon"));
  EXPECT_THAT(powered(generator + arm + pylon + rack("refiner", 8)), HasSubstr("no source of fuel"))
      << "charcoal takes power to make";
  EXPECT_EQ(powered(generator + arm + pylon + R"(<worker at="3,2" facing="south" job="refiner"/>)"), "");
}

TEST(Check, ASiloNeedsPowerAndKeepsNothingOfWhatItLaunches) {
  const std::string floor = logs + sawmill + rack("arm", 5) + rack("silo", 6);
  const std::string recipes = R"(<catalog>
      <recipe machine="silo" makes="rocket" time="1"><needs item="log"/></recipe>
      <recipe machine="slicer" makes="hull" time="1"><needs item="rocket"/></recipe></catalog>)";
  EXPECT_THAT(verdict(floor, recipes + order("hull", 1)), HasSubstr("the silo launches each rocket"));
  EXPECT_THAT(verdict(floor, recipes + order("rocket", 400)), HasSubstr("deadline cannot be met"));
  Level level = goodLevel(levelWith(floor + rack("belt", 0), recipes + order("rocket", 1)));
  level.floor.power = true;
  EXPECT_THAT(textOf(checkLevel(level)), HasSubstr("no generator"));
}

TEST(Check, AMinerHasToGetOntoItsDeposit) {
  const std::string deposits = R"(<deposit at="1,1" item="coal"/><deposit at="3,1" item="oil"/>)";
  const auto miner = [](std::string_view fixed) {
    return fmt::format(R"(<machines><miner at="1,1" facing="south" fixed="{}"/></machines>)", fixed);
  };
  EXPECT_EQ(verdict(deposits, miner("false") + order("oil", 1)), "");
  EXPECT_EQ(verdict(deposits, miner("true") + order("coal", 1)), "");
  EXPECT_THAT(verdict(deposits, miner("true") + order("oil", 1)), HasSubstr("no miner"));
  EXPECT_THAT(verdict(deposits + R"(<wall at="3,1"/>)", miner("false") + order("oil", 1)),
              HasSubstr("no miner"));
}

TEST(Check, OnlyMinersArmsAndAssemblersDoWithoutBelts) {
  const auto beltless = [](const std::string& floor, std::string_view item) {
    return textOf(checkLevel(goodLevel(levelWith(R"(<outtake at="11,3"/>)" + floor, order(item, 1)))));
  };
  const std::string mine = R"(<deposit at="1,1" item="log"/>)" + rack("miner", 5);
  EXPECT_EQ(beltless(mine + rack("arm", 6), "log"), "");
  EXPECT_THAT(beltless(mine, "log"), HasSubstr("no belt or arm"));
  EXPECT_THAT(beltless(mine + rack("arm", 6) + sawmill, "plank"), HasSubstr("no belt for it to work on"));
  EXPECT_THAT(beltless(R"(<rack at="1,1" machine="node" item="log" count="1"/>)", "log"),
              HasSubstr("no belt for its log node"));
}

TEST(Check, TellsOfACircleOfRecipesOnce) {
  const std::string back = R"(<recipe machine="press" makes="log" time="1"><needs item="plank"/></recipe>)";
  EXPECT_THAT(verdict(sawmill, order("plank", 1) + "<catalog>" + back + "</catalog>"),
              HasSubstr("plank: plank needs log, and log needs plank, and no source starts that chain"));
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
  EXPECT_THAT(verdict(logs, order("log", 12, 20)), HasSubstr("at most 11 come in 20 s;"));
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

TEST(Check, ARackOutOfReachIsAnErrorOnlyIfTheOrdersNeedIt) {
  const std::string cage =
      logs + R"(<wall path="8,7 8,5 11,5"/>)" + rack("fast-belt", 10) + rack("slicer", 11);
  EXPECT_THAT(verdict(cage + rack("slicer", 1), order("plank", 5)), testing::Not(HasSubstr("error")));
  const std::string needed = verdict(cage, order("plank", 5));
  EXPECT_THAT(needed, HasSubstr("error: the slicer rack at 11,7 cannot be reached"));
  EXPECT_THAT(needed, HasSubstr("warning: the fast-belt rack at 10,7 cannot be reached"));
}

TEST(Check, OfFixedMachinesOnlyBeltsCanBeWalkedOver) {
  const auto doorOf = [](const std::string& floor, std::string_view machine) {
    return verdict(logs + R"(<wall path="8,5 11,5"/><wall at="8,7"/>)" + rack("slicer", 11) + floor,
                   fmt::format("<machines>{}</machines>", machine) + order("plank", 5));
  };
  EXPECT_EQ(doorOf("", R"(<belt at="8,6" facing="east" fixed="true"/>)"), "");
  EXPECT_THAT(doorOf("", R"(<splitter at="8,6" facing="east" fixed="true"/>)"),
              HasSubstr("error: the slicer rack"));
  EXPECT_THAT(doorOf("", R"(<tunnel at="6,6" to="8,6" fixed="true"/>)"), HasSubstr("error: the slicer rack"));
  const std::string worker = R"(<worker at="8,6" facing="west" job="press"/>)";
  EXPECT_THAT(doorOf(worker, ""), HasSubstr("error: the slicer rack"));
  EXPECT_EQ(doorOf(worker + rack("press", 1), ""), "") << "a robot takes the worker's place, and is lifted";
}

TEST(Check, WarnsOfMedalsThatEveryWinOrNoWinEarns) {
  const auto medals = [](int silver, int gold) {
    return verdict(logs, order("log", 5, 50) + order("log", 5, 40) +
                             fmt::format(R"(<medals silver="{}" gold="{}"/>)", silver, gold));
  };
  EXPECT_EQ(medals(90, 60), "");
  EXPECT_THAT(medals(91, 60),
              HasSubstr("warning: silver at 91 s is beyond the clock, which runs out at 90 s"));
  EXPECT_THAT(medals(600, 300), HasSubstr("warning: gold at 300 s is beyond the clock"));
  EXPECT_THAT(medals(60, 5), HasSubstr("warning: gold at 5 s cannot be earned"));
}

TEST(Check, WarnsOfAnItemThatTakesOverBuiltInRecipes) {
  EXPECT_THAT(
      verdict("", R"(<catalog><item id="Oil" name="Olive oil"/></catalog>)"),
      testing::AllOf(HasSubstr("level.xml:5:16: warning"), HasSubstr("the refiner makes plastic from oil")));
  EXPECT_EQ(verdict("", R"(<catalog><item id="olive-oil"/></catalog>)"), "");
  EXPECT_EQ(verdict("", R"(<catalog><item id="rod"/>
    <recipe machine="refiner" makes="rod" time="9"><needs item="uranium"/></recipe></catalog>)"),
            "")
      << "its author wrote the only recipe for it";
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
