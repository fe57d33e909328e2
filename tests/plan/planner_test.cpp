#include "campaign/levels.h"
#include "plan/crew/crew_par.h"
#include "plan/grown_level.h"
#include "plan/planning.h"
#include "plan/review.h"

namespace rush {
namespace {

using testing::HasSubstr;

const std::string sawmill =
    R"(<intake at="0,3" item="log"/><outtake at="11,3"/>)" + rackOf("belt", 20, 1) + rackOf("slicer", 3, 2);

TEST(Planner, WinsGrownLevels) {
  for (int seed = 0; seed < 18; ++seed) {
    SCOPED_TRACE(seed);
    solved(goodLevel(growLevel(seed, 1 + seed % 6).xml));
  }
}

TEST(Planner, BeatsTheFactoryThatALevelWasGrownFrom) {
  const GrownLevel grown = growLevel(7, 4);
  EXPECT_LT(solved(goodLevel(grown.xml), {.candidates = 100}).result.time, grown.knownPar * 9 / 10);
}

TEST(Planner, WinsMostOfTheCampaignsLessons) {
  std::size_t wins = 0;
  for (const auto& level : campaignLessons())
    wins += solveLevel(*level, {.first = true, .candidates = 150}).won ? 1 : 0;
  EXPECT_GE(wins * 4, campaignLessons().size() * 3);
}

TEST(Planner, MoreCandidatesOnlyCarryOnTheSameSequence) {
  const Level level = goodLevel(growLevel(3, 3).xml);
  const auto plansUpTo = [&](std::int64_t candidates, std::uint64_t seed) {
    std::vector<std::string> plans;
    solveLevel(level, {.seed = seed, .candidates = candidates}, false, [&](const Plan& plan) {
      if (plan.candidates < 150) plans.push_back(withSolution(level, plan));
    });
    return plans;
  };
  const std::vector<std::string> plans = plansUpTo(150, 5);
  EXPECT_GT(plans.size(), 1);
  EXPECT_EQ(plansUpTo(300, 5), plans);
  EXPECT_NE(plansUpTo(150, 6), plans);
}

TEST(Planner, NeverLooksAtTheLevelsOwnSolution) {
  const Level bare = goodLevel(levelWith(sawmill, orderOf("plank", 5)));
  const Level told =
      goodLevel(levelWith(sawmill, orderOf("plank", 5) + R"(<solution><lift at="5,5"/></solution>)"));
  EXPECT_EQ(withSolution(bare, solved(told)), withSolution(bare, solved(bare)));
}

TEST(Planner, SavesTimeOrMachinesAsAsked) {
  const Level level = goodLevel(levelWith(R"(<intake at="0,3" item="log" every="0.5"/><outtake at="5,3"/>)" +
                                              rackOf("belt", 20, 1) + rackOf("slicer", 3, 2),
                                          orderOf("plank", 60, 200)));
  const Plan quick = solved(level, {.candidates = 1200});
  const Plan small = solved(level, {.aim = Aim::Machines, .candidates = 200});
  EXPECT_EQ(small.result.machines, 6);
  EXPECT_GT(countOf(quick, MachineKind::Slicer), 1);
  EXPECT_LT(quick.result.time, small.result.time);
}

TEST(Planner, DesignsForACrewThatIsQuickerThanOne) {
  Level level = goodLevel(growLevel(7, 4).xml);
  const Plan plan = solveLevel(level, {.candidates = 100, .crew = 3});
  ASSERT_TRUE(plan.won) << plan.reason;
  EXPECT_LT(plan.result.time, solved(level, {.candidates = 100}).result.time);
  level.solution = plan.steps;
  const Verification shared = verifyWithCrew(std::make_shared<Level>(level), 3);
  EXPECT_TRUE(shared.won) << shared.reason;
  EXPECT_LE(shared.result.time, plan.result.time);
}

TEST(Planner, DoesWithoutWhatItIsToldTo) {
  const Level level = goodLevel(levelWith(sawmill + rackOf("tunnel", 2, 3), orderOf("plank", 5)));
  EXPECT_EQ(
      countOf(solved(level, {.candidates = 100, .without = {MachineKind::Tunnel}}), MachineKind::Tunnel), 0);
  const Plan plan = solveLevel(level, {.candidates = 50, .without = {MachineKind::Slicer}});
  EXPECT_FALSE(plan.won);
  EXPECT_FALSE(plan.impossible);
}

TEST(Planner, FinishesWhatWasBegunEvenIfItIsTheLongWay) {
  const Level level = goodLevel(levelWith(sawmill, orderOf("plank", 5, 120, R"(max-rejects="0")") +
                                                       R"(<solution><belt path="0,3 0,1 5,1"/></solution>)"));
  const Plan plan = solved(level, {.candidates = 200, .begun = level.solution});
  for (const Placement& belt : level.solution[0].machines)
    EXPECT_TRUE(std::ranges::any_of(plan.steps, [&](const SolutionStep& step) {
      return std::ranges::count(step.machines, belt) > 0;
    })) << tileText(belt.at);
}

TEST(Planner, SaysImpossibleOnlyWhereCheckDoes) {
  EXPECT_TRUE(solveLevel(goodLevel(levelWith(sawmill, orderOf("chip", 1))), {.candidates = 10}).impossible);
  const Plan plan = solveLevel(
      goodLevel(levelWith(R"(<intake at="0,3" item="log"/><outtake at="11,3"/>)" + rackOf("belt", 8, 1),
                          orderOf("log", 1))),
      {.candidates = 50});
  EXPECT_FALSE(plan.won);
  EXPECT_FALSE(plan.impossible);
  EXPECT_THAT(plan.reason, HasSubstr("3 × belt"));
}

TEST(Planner, GivesItsBestAttemptWhenTimeIsShort) {
  const Plan plan = solveLevel(goodLevel(levelWith(sawmill, orderOf("plank", 10, 25))), {.candidates = 100});
  EXPECT_FALSE(plan.won);
  EXPECT_THAT(plan.reason, HasSubstr("of 10"));
  EXPECT_THAT(plan.steps, testing::Not(testing::IsEmpty()));
}

TEST(Planner, StopsWhenAsked) {
  std::atomic<bool> stop = false;
  const Plan plan = solveLevel(goodLevel(levelWith(sawmill, orderOf("plank", 5))), {}, stop,
                               [&](const Plan& better) { stop = better.won; });
  EXPECT_TRUE(plan.won);
}

TEST(Planner, SolvesACornerOfTheLargestFloor) {
  std::string xml = levelWith(R"(<start at="4,4"/>)" + sawmill, orderOf("plank", 2));
  const std::string size = R"(width="12" height="8")";
  const Level level = goodLevel(xml.replace(xml.find(size), size.size(), R"(width="2048" height="2048")"));
  EXPECT_TRUE(solveLevel(level, {.first = true, .candidates = 10}).won);
}

TEST(Planner, RefusesAChainOfThousandsOfRecipes) {
  std::string catalog =
      R"(<item id="p0"/><recipe machine="slicer" makes="p0" time="1"><needs item="log"/></recipe>)";
  for (int index = 1; index <= 3000; ++index)
    catalog += fmt::format(
        R"(<item id="p{0}"/><recipe machine="slicer" makes="p{0}" time="1"><needs item="p{1}"/></recipe>)",
        index, index - 1);
  const Plan plan = solveLevel(
      goodLevel(levelWith(sawmill, orderOf("p3000", 1, 9000) + "<catalog>" + catalog + "</catalog>")),
      {.candidates = 1});
  EXPECT_THAT(plan.reason, HasSubstr("too large"));
}

TEST(StandingStill, WinsOnlyIfWhatStandsIsEnough) {
  const auto wins = [](int seconds) {
    return isWonByStandingStill(
        goodLevel(levelWith(sawmill + R"(<worker at="3,2" facing="south" job="slicer"/>)",
                            orderOf("plank", 10, seconds) + R"(<machines><belt path="0,3 10,3"/></machines>
        <solution><slicer at="3,2" facing="south"/></solution>)")));
  };
  EXPECT_TRUE(wins(90));
  EXPECT_FALSE(wins(45));
}

} // namespace
} // namespace rush
