#include "game/play.h"
#include "plan/autopilot.h"
#include "plan/help.h"
#include "plan/verify.h"

#include <set>

namespace rush {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The order is filled after 80 seconds, by a line in the corner, whatever the solution builds.
std::shared_ptr<const Level> errands(std::string_view floor, std::string_view solution,
                                     std::string_view machines = "") {
  return testLevel(fmt::format(R"(<intake at="10,0" item="log"/><outtake at="11,0"/>{})", floor),
                   fmt::format(R"(<order time="60"><deliver item="log" count="20"/></order>
    <order time="60"><deliver item="log" count="20"/></order>
    <machines><belt at="10,0" facing="east" fixed="true"/>{}</machines><solution>{}</solution>)",
                               machines, solution));
}

/// The autopilot wins, and leaves just what the solution done in no time does.
void expectBuilt(const std::shared_ptr<const Level>& level) {
  EXPECT_EQ(verifySolution(level).reason, "");
  const std::unique_ptr<Shift> played = watchAutopilot(level);
  runToEnd(*played);
  Shift simulated(level);
  simulated.simulate(80 * ticksPerSecond, true);
  EXPECT_EQ(layoutOf(*played), layoutOf(simulated));
}

TEST(Autopilot, WinsAndMeasuresPar) {
  const Result par = verifySolution(sawLevel()).result;
  EXPECT_EQ(par.machines, 13);
  EXPECT_EQ(par.medal, Medal::Bronze);
  EXPECT_GT(par.tilesWalked(), 7);
  EXPECT_GE(par.buildSeconds(), 12 / 4.0 + 0.75);
  EXPECT_LT(par.buildSeconds(), 7);
}

TEST(Autopilot, LocksThePlayerOut) {
  EXPECT_EQ(watchAutopilot(sawLevel())->perform(Action::take({2, 7})).reason, "you are only watching");
}

TEST(Autopilot, BuildsEveryMachine) {
  std::string racks =
      R"(<start at="5,3"/><deposit at="0,0" item="coal"/><worker at="7,0" facing="south" job="press"/>
    <rack at="0,6" machine="node" count="1" item="log"/><rack at="0,5" machine="node" count="1" item="coal"/>
    <rack at="11,6" machine="generator" count="1"/><rack at="11,5" machine="pylon" count="3" stack="2"/>
    <rack at="11,4" machine="silo" count="1"/><rack at="11,3" machine="assembler" count="1"/>)";
  for (std::size_t kind = 0; kind <= static_cast<std::size_t>(MachineKind::Miner); ++kind)
    racks += fmt::format(R"(<rack at="{},7" machine="{}" count="4"/>)", kind, machineIds[kind]);
  expectBuilt(
      errands(racks, R"(<silo at="5,3" makes="rocket"/><miner at="0,0" facing="east"/><belt path="1,0 3,0"/>
    <fast-belt path="2,0 3,0"/><splitter at="4,0" facing="east" filter="coal"/><tunnel at="2,1" to="7,1"/>
    <slicer at="1,1" facing="north"/><press at="7,0" facing="west"/><refiner at="3,1" facing="north"/>
    <combiner at="8,3" facing="south"/><storage at="5,0"/><arm at="6,0" facing="east" filter="log"/>
    <node at="0,2" item="coal"/><node at="0,3" item="log"/><assembler at="9,2" makes="motor"/>
    <generator at="2,3"/><pylon at="2,4"/><pylon at="8,4"/><pylon at="8,2"/>)"));
}

TEST(Autopilot, FetchesAnotherReelInTheMiddleOfARun) {
  expectBuilt(errands(R"(<rack at="0,7" machine="belt" count="5"/><rack at="11,7" machine="belt" count="9"/>
    <rack at="6,0" machine="belt" count="50"/><wall path="5,0 5,1 7,1 7,0"/>)",
                      R"(<belt path="0,3 11,3 11,5"/>)"));
}

TEST(Autopilot, LiftsSweepsAndWaits) {
  expectBuilt(
      errands(R"(<rack at="0,7" machine="belt" count="3"/>)",
              R"(<belt path="0,3 2,3"/><lift at="7,5"/><press at="1,2" facing="south"/><wait order="2"/>
    <sweep at="1,3"/><lift at="2,3"/><belt path="1,3 1,4"/><lift at="1,2"/><press at="2,4" facing="west"/>)",
              R"(<press at="7,5" facing="north"/>)"));
}

TEST(Autopilot, StepsOffATileThatItMustBuildOn) {
  expectBuilt(errands(R"(<start at="3,3"/><rack at="3,4" machine="pylon" count="2" stack="2"/>)",
                      R"(<pylon at="3,3"/><pylon at="3,2"/>)"));
}

TEST(Autopilot, DoesNotWallItselfIn) {
  const std::string_view rooms = R"(<start at="1,1"/><wall path="5,0 5,2"/><wall path="5,4 5,7"/>
    <rack at="0,0" machine="pylon" count="1"/><rack at="0,7" machine="storage" count="1"/>
    <rack at="11,7" machine="generator" count="1"/>)";
  expectBuilt(errands(rooms, R"(<pylon at="5,3"/><generator at="9,4"/>)"));
  expectBuilt(errands(rooms, R"(<generator at="5,3"/><storage at="2,4"/>)"));
  expectBuilt(
      errands(rooms, R"(<storage at="5,3"/><lift at="5,3"/><storage at="4,3"/><generator at="8,4"/>)"));
}

TEST(Autopilot, BacksOutOfADeadEndThatItFills) {
  expectBuilt(errands(
      R"(<start at="0,6"/><wall path="0,5 6,5"/><wall path="1,7 6,7"/><rack at="0,7" machine="pylon" count="3" stack="3"/>
    <rack at="11,7" machine="storage" count="1"/>)",
      R"(<pylon at="1,6"/><pylon at="2,6"/><pylon at="5,6"/><storage at="3,1"/>)"));
}

/// A cramped floor, whose solution is whatever a player who wandered about it managed to do.
/// It has one rack of each kind, no crates and no tunnels: a solution does not say which rack to use or when,
/// nor where to stand between the ends of a tunnel.
Level levelSolvedByWandering(unsigned seed) {
  std::mt19937 random(seed);
  const auto anyTile = [&] {
    return TilePos{static_cast<int>(random() % 12), static_cast<int>(random() % 8)};
  };
  Level level = *testLevel("");
  std::set<TilePos> used{level.start};
  constexpr std::array kinds{MachineKind::Belt, MachineKind::Pylon, MachineKind::Storage, MachineKind::Press,
                             MachineKind::Silo};
  for (std::size_t count = 0; count < 24; ++count) {
    const TilePos at = anyTile();
    if (!used.insert(at).second) continue;
    level.floor.solids.push_back({at, count < kinds.size() ? Ground::Rack : Ground::Wall});
    if (count < kinds.size()) level.racks.push_back({at, kinds[count], 12});
  }
  Shift player(std::make_shared<const Level>(level), true);
  for (int turn = 0; turn < 50; ++turn) {
    if (player.player().slot.empty() || random() % 4 == 0)
      attempt(player, Action::take(level.racks[random() % level.racks.size()].at));
    attempt(player, Action::walkTo(anyTile()));
    const Placement machine{player.player().slot.kind, anyTile(), allFacings[random() % 4]};
    attempt(player, random() % 6 == 0 ? Action::lift(machine.at) : Action::build({machine}));
  }
  for (const Event& event : EventReader().read(player.events())) {
    if (event.kind == Event::Kind::Placed) level.solution.push_back({.machines = {event.machine}});
    if (event.kind == Event::Kind::Lifted)
      level.solution.push_back({.kind = SolutionStep::Kind::Lift, .at = event.at});
  }
  return level;
}

TEST(Autopilot, CanDoWhateverAPlayerCould) {
  for (unsigned seed = 0; seed < 500; ++seed) {
    Shift shift(std::make_shared<const Level>(levelSolvedByWandering(seed)));
    const auto autopilot = std::make_shared<Autopilot>();
    shift.setPilot(autopilot);
    while (!shift.over() && autopilot->failure().empty() && autopilot->step() < shift.level().solution.size())
      shift.tick();
    EXPECT_EQ(autopilot->step(), shift.level().solution.size())
        << "seed " << seed << ": " << autopilot->failure();
  }
}

TEST(Autopilot, SaysWhichStepFailedAndWhy) {
  const auto failure = [](std::string_view floor, std::string_view solution) {
    return verifySolution(errands(floor, solution)).reason;
  };
  const std::string_view onePress = R"(<rack at="10,7" machine="press" count="1"/><wall at="2,2"/>)";
  EXPECT_THAT(failure(R"(<rack at="10,7" machine="press" count="1"/><wall path="9,7 9,6 11,6 11,7"/>)",
                      R"(<press at="1,1" facing="east"/>)"),
              HasSubstr("no way to the press rack at 10,7 (step 1, line"));
  EXPECT_THAT(failure(onePress, R"(<press at="1,1" facing="east"/><press at="2,1" facing="east"/>)"),
              HasSubstr("no press is left on a rack for 2,1 (step 2"));
  EXPECT_THAT(failure(onePress, R"(<press at="2,2" facing="east"/>)"),
              HasSubstr("the press cannot go at 2,2: something solid"));
  EXPECT_THAT(failure(onePress, R"(<lift at="10,0"/>)"), HasSubstr("bolted down"));
}

TEST(Autopilot, SaysWhichMachineWasStalled) {
  const auto failure = [](std::string_view solution) {
    return verifySolution(
               testLevel(
                   R"(<intake at="0,3" item="log"/><outtake at="6,3"/>
      <rack at="2,7" machine="belt" count="16"/><rack at="6,7" machine="slicer" count="1"/>)",
                   fmt::format(
                       R"(<order time="30"><deliver item="plank" count="5"/></order><solution>{}</solution>)",
                       solution)))
        .reason;
  };
  EXPECT_THAT(failure(R"(<slicer at="3,2" facing="north"/><belt path="0,3 6,3"/>)"),
              AllOf(HasSubstr("plank: 0 of 5"), HasSubstr("the slicer at 3,2: no belt in front of it")));
  EXPECT_THAT(failure(R"(<slicer at="3,2" facing="south"/><belt path="0,3 4,3"/>)"),
              HasSubstr("the belt at 4,3: it leads nowhere"));
  EXPECT_THAT(failure(R"(<belt path="0,3 4,3"/>)"),
              AllOf(HasSubstr("the belt at 4,3"), testing::Not(HasSubstr("the belt at 0,3"))));
  EXPECT_THAT(failure(R"(<slicer at="3,2" facing="south"/><belt path="1,3 6,3"/>)"),
              HasSubstr("the intake at 0,3: no belt"));
}

} // namespace
} // namespace rush
