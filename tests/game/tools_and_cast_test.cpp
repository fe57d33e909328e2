#include "game/appearances.h"
#include "game/play.h"
#include "game/replay.h"
#include "game/reports/stall.h"
#include "level/check/check.h"
#include "plan/autopilot.h"
#include "plan/played_solution.h"
#include "sim/archive.h"
#include "store/blueprint_file.h"

namespace rush {
namespace {

constexpr auto forkFloor = R"(<start at="8,6"/><intake at="0,3" item="log" every="0.5"/><outtake at="2,0"/>)";
constexpr auto forkMachines = R"(<machines><belt path="0,3 1,3"/><switch at="2,3" facing="east" fixed="true"/>
  <belt path="2,2 2,1"/><storage at="3,3" limit="3"/></machines>)";

Way wayAt(const Shift& shift, TilePos at) { return shift.factory().machineAt(at)->tuning.way; }

TEST(Flipping, WalksThereSkipsWaysThatLeadNowhereAndWorksOnAFixedSwitch) {
  Shift shift(testLevel(forkFloor, forkMachines));
  EXPECT_FALSE(shift.query(shift.actionAt({2, 3})).inReach);
  act(shift, shift.actionAt({2, 3}));
  EXPECT_EQ(wayAt(shift, {2, 3}), Way::Left);
  act(shift, Action::flip({2, 3}));
  EXPECT_EQ(wayAt(shift, {2, 3}), Way::Ahead);
  act(shift, Action::undo());
  EXPECT_EQ(wayAt(shift, {2, 3}), Way::Left);
  EXPECT_TRUE(shift.factory().machineAt({2, 3})->fixed);
  EXPECT_EQ(attempt(shift, Action::tune({2, 3}, {Way::Right})), "that is bolted down");
  EXPECT_EQ(attempt(shift, Action::flip({1, 3})), "there is no switch here");
}

TEST(Flipping, IsAStepOfASolutionAndComesBackOutOfItsReplay) {
  const auto shift = watchAutopilot(testLevel(
      forkFloor, forkMachines + std::string(R"(<order time="60"><deliver item="log" count="3"/></order>
        <solution><flip at="2,3" way="left"/></solution>)")));
  runToEnd(*shift);
  ASSERT_EQ(shift->phase(), Phase::Won);
  const std::vector<SolutionStep> steps = solutionPlayedIn(*replayOf(*shift));
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_EQ(steps[0].kind, SolutionStep::Kind::Flip);
  EXPECT_EQ(steps[0].way, Way::Left);
}

TEST(Flipping, AStallNamesTheSwitchAndTheFullStorage) {
  Shift shift(testLevel(
      forkFloor, forkMachines + std::string(R"(<order time="60"><deliver item="log" count="3"/></order>)")));
  act(shift, Action::begin());
  runTicks(shift, 30 * ticksPerSecond);
  std::vector<std::string> texts;
  for (const Stall& stall : findStalls(shift.factory())) texts.push_back(stallText(stall, shift.factory()));
  EXPECT_THAT(texts, testing::ElementsAre("the switch at 2,3: it sends a log another way"));
  EXPECT_EQ(stallText(*firstCauseAt(shift.factory(), {0, 3}), shift.factory()),
            "the storage at 3,3: full, up to its limit");
}

TEST(Tuning, StaysWithALiftedMachineAndCanBeUndone) {
  Shift shift(
      testLevel(R"(<start at="5,5"/>)", R"(<machines><splitter at="4,4" facing="east"/></machines>)"));
  act(shift, Action::tune({4, 4}, {Way::Right, 9}));
  act(shift, Action::undo());
  EXPECT_EQ(wayAt(shift, {4, 4}), Way::None);
  act(shift, Action::redo());
  act(shift, Action::lift({4, 4}));
  act(shift, Action::place({6, 4}));
  EXPECT_EQ(shift.factory().machineAt({6, 4})->tuning, Tuning{Way::Right});
}

TEST(Tuning, IsKeptByABlueprintAndMirroredWithIt) {
  const ScratchFolder folder;
  const Shift shift(testLevel("", R"(<machines><splitter at="1,1" facing="north" priority="left"/>
    <switch at="2,1" facing="north" way="right" follows="log"/><storage at="3,1" limit="12"/></machines>)"));
  const Blueprint copy = copyArea(shift.factory(), {{1, 1}, {3, 1}});
  writeBlueprint(copy, shift.factory().catalog(), folder / "tools.blueprint");
  const Blueprint read = readBlueprint(folder / "tools.blueprint", shift.factory().catalog());
  EXPECT_EQ(read, copy);
  const std::vector<Placement> machines = mirrored(read).machines;
  EXPECT_EQ(machines[0].tuning.way, Way::Right);
  EXPECT_EQ(machines[1].tuning.way, Way::Left);
  EXPECT_EQ(machines[2].tuning.limit, 12);
}

constexpr auto dotAndGus = R"(<start at="1,1"/><rack at="0,0" machine="storage" count="9" stack="9"/>
  <person id="dot" at="3,1"><line>One.</line><line>Two.</line></person>
  <person id="gus" path="2,5 6,5"><line>Hm.</line></person>)";

TEST(People, SayTheirLinesInTurnAcrossASaveAndStartNoClock) {
  const auto level = testLevel(dotAndGus);
  Shift shift(level);
  act(shift, Action::talk({3, 1}));
  EXPECT_EQ(eventsOf(shift, Event::Kind::Said).at(0).text, "One.");
  EXPECT_EQ(shift.phase(), Phase::Plan);
  EXPECT_EQ(attempt(shift, Action::talk({9, 1})), "there is nobody here to talk to");
  const std::string bytes = bytesOf(shift);
  Archive archive(bytes);
  Shift loaded(level, archive);
  act(loaded, Action::talk({3, 1}));
  act(loaded, Action::talk({3, 1}));
  const std::vector<Event> said = eventsOf(loaded, Event::Kind::Said);
  EXPECT_EQ(said.at(0).text + said.at(1).text + said.at(1).speaker, "Two.One.dot");
}

TEST(People, StrollUpAndDownWithoutAJumpAndStopToTalk) {
  Shift shift(testLevel(dotAndGus));
  act(shift, Action::begin());
  const auto east = [&] { return shift.appearances().at(1).stance.x; };
  std::set<TilePos> visited;
  for (int tick = 0; tick < 900; ++tick) {
    const float before = east();
    if (tick == 200) shift.perform(Action::talk(shift.appearances().at(1).stance.tile()));
    shift.tick();
    ASSERT_NEAR(east(), before, tick >= 200 && tick < 400 ? 0 : 0.03) << tick;
    visited.insert(shift.appearances().at(1).stance.tile());
  }
  EXPECT_EQ(visited.size(), 5U);
}

TEST(People, AreNeverInTheWay) {
  Shift shift(testLevel(dotAndGus));
  act(shift, Action::walkTo({3, 1}));
  EXPECT_EQ(shift.player().tile(), (TilePos{3, 1}));
  act(shift, Action::take({0, 0}));
  act(shift, Action::walkTo({3, 3}));
  for (const TilePos at : {TilePos{3, 1}, {3, 5}}) act(shift, Action::place(at));
  for (int tick = 0; tick < 900; ++tick) {
    shift.tick();
    for (const std::size_t person : {0, 1})
      ASSERT_FALSE(shift.factory().machineAt(shift.appearances().at(person).stance.tile()));
  }
}

TEST(People, AClientWaitsBesideTheDoorAndFretsAtTheEnd) {
  Shift shift(testLevel(R"(<outtake at="0,0" accepts="coal"/><outtake at="11,3"/><person id="mo"/>)",
                        R"(<order time="20" client="Mo"><deliver item="log" count="1"/></order>)"));
  act(shift, Action::begin());
  const Appearance client = shift.appearances().at(0);
  EXPECT_EQ(std::hypot(client.stance.x - 11, client.stance.y - 3), 1);
  EXPECT_EQ(client.mood, Appearance::Mood::Waiting);
  runTicks(shift, 16 * ticksPerSecond);
  EXPECT_EQ(shift.appearances().at(0).mood, Appearance::Mood::Fretting);
}

TEST(People, TheClientOfATicketComesToItsDoorAndCanBeSpokenToThere) {
  Shift shift(testLevel(
      R"(<outtake at="11,3"/><person id="mo"><line>Well?</line></person>)",
      R"(<events><when time="1"><ticket item="log" count="1" time="8" client="mo"/></when></events>)"));
  act(shift, Action::begin());
  EXPECT_TRUE(shift.appearances().empty());
  runTicks(shift, 2 * ticksPerSecond);
  const TilePos at = shift.appearances().at(0).stance.tile();
  EXPECT_EQ(tilesApart(at, {11, 3}), 1);
  act(shift, shift.actionAt(at));
  EXPECT_EQ(eventsOf(shift, Event::Kind::Said).at(0).text, "Well?");
  runTicks(shift, 8 * ticksPerSecond);
  EXPECT_TRUE(shift.appearances().empty());
}

TEST(Land, IsLeftAloneByTheSandboxsTools) {
  std::string rows;
  for (int y = 0; y < 8; ++y) rows += "....~~......\n";
  Shift shift(sharedLevel(levelWith("<map>" + rows + "</map>")));
  const TileRect all = shift.factory().bounds();
  EXPECT_TRUE(copyArea(shift.factory(), all).empty());
  act(shift, Action::rebuild(FloorEdit::wall({{0, 0}, {11, 0}})));
  act(shift, Action::rebuild(FloorEdit::eraseAll(all)));
  EXPECT_EQ(shift.factory().groundAt({4, 0}), Ground::Canal);
}

TEST(ExampleLevel, TheLockKeepersHasNoProblemsAndEarnsGoldWithItsWholeCastThere) {
  const auto level = openLevel(SOURCE_DIR "/levels/examples/lock-keepers.xml");
  EXPECT_EQ(textOf(checkLevel(*level)), "");
  const auto shift = watchAutopilot(level);
  runToEnd(*shift);
  EXPECT_EQ(shift->result().medal, Medal::Gold);
  EXPECT_EQ(shift->appearances().size(), level->cast.people.size());
}

} // namespace
} // namespace rush
