#include "plan/help.h"
#include "plan/planning.h"

namespace rush {
namespace {

using Kind = MachineKind;

const std::string sawFloor =
    R"(<intake at="0,3" item="log"/><outtake at="11,3"/>)" + rackOf("belt", 20, 1) + rackOf("slicer", 1, 2);
const std::string sawSolution =
    R"(<solution><slicer at="5,2" facing="south"/><belt path="0,3 10,3"/></solution>)";

std::shared_ptr<const Level> levelOf(const std::string& floor, const std::string& rest) {
  return std::make_shared<Level>(goodLevel(levelWith(floor, rest)));
}

void carryOut(Shift& shift, const Action& action, int secondsAfter = 0) {
  shift.perform(Action::begin());
  ASSERT_TRUE(shift.perform(action).allowed);
  while (shift.player().errand) shift.tick();
  for (int tick = 0; tick < secondsAfter * ticksPerSecond; ++tick) shift.tick();
}

void buildWith(Shift& shift, TilePos rack, const std::string& step) {
  carryOut(shift, Action::take(rack));
  carryOut(shift, Action::build(levelOf("", "<solution>" + step + "</solution>")->solution[0].machines));
}

TEST(Help, RevealsTheSolutionsMachinesAndThenTheRest) {
  Shift shift(levelOf(sawFloor, orderOf("plank", 5) + sawSolution));
  const Advice advice = adviceFromSolution(shift).value();
  EXPECT_EQ(advice.ghosts.size(), 12);
  EXPECT_EQ(partOf(advice).ghosts, std::vector{shift.level().solution[0].machines[0]});
  buildWith(shift, {2, 7}, R"(<slicer at="5,2" facing="south"/>)");
  EXPECT_EQ(partOf(adviceFromSolution(shift).value()).ghosts.size(), 6);
  buildWith(shift, {1, 7}, R"(<belt path="0,3 10,3"/>)");
  EXPECT_FALSE(adviceFromSolution(shift));
  EXPECT_TRUE(Situation(shift).advise().value().empty());
}

TEST(Help, StartsFromWhatThePlayerHasBuilt) {
  Shift shift(levelOf(sawFloor, orderOf("plank", 5) + sawSolution));
  buildWith(shift, {1, 7}, R"(<belt path="0,3 0,1 11,1" facing="south"/>)");
  EXPECT_FALSE(adviceFromSolution(shift));
  const Advice advice = Situation(shift).advise().value();
  ASSERT_EQ(advice.ghosts.size(), 2);
  EXPECT_EQ(std::ranges::count(advice.ghosts, Placement{Kind::Belt, {11, 2}, Facing::South}), 1);
  EXPECT_TRUE(advice.lifts.empty());
}

TEST(Help, SaysWhatToLiftAndCountsWhatIsHeld) {
  Shift shift(
      levelOf(R"(<intake at="0,3" item="log"/><outtake at="11,3"/>)",
              orderOf("plank", 5) +
                  R"(<machines><belt path="0,3 10,3"/><slicer at="5,6" facing="south"/></machines>)"));
  EXPECT_EQ(Situation(shift).advise().value().lifts, (std::vector{TilePos{5, 6}}));
  carryOut(shift, Action::lift({5, 6}));
  const Advice advice = Situation(shift).advise().value();
  EXPECT_TRUE(advice.lifts.empty());
  ASSERT_EQ(advice.ghosts.size(), 1);
  EXPECT_EQ(advice.ghosts[0].kind, Kind::Slicer);
}

TEST(Help, PointsAtAJamInAFactoryThatIsOtherwiseRight) {
  Shift shift(levelOf(R"(<intake at="0,1" item="log"/><intake at="8,1" item="panel"/><outtake at="4,3"/>)" +
                          rackOf("slicer", 1, 2),
                      orderOf("crate", 3) + R"(<machines><belt path="0,1 3,1"/><belt path="8,1 5,1"/>
      <combiner at="4,1" facing="north"/><belt at="4,2" facing="south"/></machines>)"));
  carryOut(shift, Action::take({2, 7}), 12);
  carryOut(shift, Action::build({{Kind::Slicer, {1, 0}, Facing::South}}), 5);
  const Advice advice = Situation(shift).advise().value();
  EXPECT_TRUE(advice.ghosts.empty());
  ASSERT_EQ(advice.sweeps.size(), 1);
  carryOut(shift, Action::sweep(advice.sweeps[0]), 30);
  EXPECT_EQ(shift.phase(), Phase::Won);
}

TEST(Help, ALevelWithNoSolutionGetsOne) {
  const auto told = levelOf(sawFloor, orderOf("plank", 5) + sawSolution);
  EXPECT_EQ(withSomeSolution(told), told);
  EXPECT_TRUE(verifySolution(withSomeSolution(levelOf(sawFloor, orderOf("plank", 5)))).won);
  EXPECT_EQ(withSomeSolution(levelOf(sawFloor, orderOf("chip", 5))), nullptr);
}

} // namespace
} // namespace rush
