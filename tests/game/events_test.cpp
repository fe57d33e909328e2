#include "game/events/happenings.h"
#include "game/events/omens.h"
#include "game/events/traffic.h"
#include "game/play.h"
#include "game/replay.h"
#include "game/reports/stall.h"
#include "game/walking/footing.h"
#include "level/check/check.h"
#include "level/document/floor_edits.h"
#include "plan/autopilot.h"
#include "plan/played_solution.h"
#include "plan/verify.h"

namespace rush {
namespace {

using testing::HasSubstr;

constexpr Tick oneSecond = ticksPerSecond;
constexpr std::string_view sawDoors =
    R"(<start at="5,5"/><intake at="0,3" item="log" every="2"/><outtake at="11,3"/>)";
constexpr std::string_view sawMachines =
    R"(<machines><belt path="0,3 11,3"/><slicer at="4,2" facing="south"/></machines>)";
constexpr std::string_view manyPlanks = R"(<order time="5:00"><deliver item="plank" count="100"/></order>)";

/// A saw line that runs by itself, with the clock started.
std::unique_ptr<Shift> sawShift(std::string_view events, std::string_view goal = manyPlanks,
                                std::string_view floor = "", bool relaxed = false) {
  auto shift = std::make_unique<Shift>(
      sharedLevel(levelWith(fmt::format("{}{}", sawDoors, floor),
                            fmt::format("{}{}<events>{}</events>", sawMachines, goal, events))),
      relaxed);
  shift->perform(Action::begin());
  return shift;
}

std::int64_t deliveredOf(const Shift& shift, std::string_view item) {
  return shift.factory().ledger().delivered[itemOf(shift, item)];
}

std::vector<Tick> ticksOf(const Shift& shift, Event::Kind kind) {
  std::vector<Tick> ticks;
  for (const Event& event : eventsOf(shift, kind)) ticks.push_back(event.tick);
  return ticks;
}

std::string firstStallOf(const Shift& shift) {
  const std::vector<Stall> stalls = findStalls(shift.factory());
  return stalls.empty() ? "" : stallText(stalls.front(), shift.factory());
}

TEST(Events, FireOnTimeAndRepeatUntilTold) {
  const auto shift = sawShift(R"(<when time="0"><say>A</say></when>
    <when time="2" every="3" until="8"><say who="dot">B</say></when>)");
  EXPECT_EQ(shift->happenings().agenda.upcoming(60 * oneSecond, 10).size(), 4);
  runTicks(*shift, 20 * oneSecond);
  EXPECT_EQ(ticksOf(*shift, Event::Kind::Said), (std::vector<Tick>{0, 120, 300, 480}));
  EXPECT_EQ(eventsOf(*shift, Event::Kind::Said).back().speaker, "dot");
}

TEST(Events, FireOnceOnAnOrderADeliveryAndAStep) {
  const auto shift =
      sawShift(R"(<when order="2" after="1"><say>order</say></when>
    <when delivered="plank" count="3"><say>delivered</say></when><when enters="8,5" to="8,6"><say>enters</say></when>)",
               fmt::format(R"(<order time="60"><deliver item="plank" count="2"/></order>{})", manyPlanks));
  for (const TilePos at : {TilePos{9, 5}, {5, 5}, {9, 6}}) act(*shift, Action::walkTo(at));
  runTicks(*shift, 40 * oneSecond);
  const std::vector<Event> said = eventsOf(*shift, Event::Kind::Said);
  ASSERT_EQ(said.size(), 3);
  EXPECT_EQ(said[0].text, "enters");
  EXPECT_EQ(said[1].tick, ticksOf(*shift, Event::Kind::OrderFilled).at(0) + oneSecond);
  EXPECT_EQ(said[2].tick, ticksOf(*shift, Event::Kind::Delivered).at(2));
}

TEST(Events, ChangeAndCloseAnIntakeAlsoInASimulatedSandbox) {
  const auto shift = sawShift(R"(<when time="10"><supply at="0,3" item="coal" every="1" count="30"/></when>
    <when time="20"><close at="0,3"/></when><when time="60"><open at="0,3"/></when>)",
                              "");
  shift->simulate(59 * oneSecond, false);
  EXPECT_EQ(deliveredOf(*shift, "plank"), 5);
  EXPECT_EQ(deliveredOf(*shift, "coal"), 10);
  shift->simulate(100 * oneSecond, false);
  EXPECT_EQ(deliveredOf(*shift, "coal"), 30);
}

TEST(Events, MakeAClosedOuttakeADeadEndThatLosesNothing) {
  const auto shift =
      sawShift(R"(<when time="1"><close at="11,3"/></when><when time="90"><open at="11,3"/></when>)");
  runTicks(*shift, 89 * oneSecond);
  EXPECT_EQ(deliveredOf(*shift, "plank"), 0);
  EXPECT_EQ(firstStallOf(*shift), "the outtake at 11,3: it is closed");
  runTicks(*shift, 20 * oneSecond);
  EXPECT_GT(deliveredOf(*shift, "plank"), 15);
  EXPECT_EQ(shift->factory().ledger().scrapped + shift->factory().ledger().rejected, 0);
}

TEST(Events, StockARackThatStartsEmpty) {
  const auto shift = sawShift(R"(<when time="5"><stock at="5,7" count="2"/></when>)", manyPlanks,
                              R"(<rack at="5,7" machine="press" count="0"/>)");
  EXPECT_EQ(attempt(*shift, Action::take({5, 7})), "this rack is empty");
  runTicks(*shift, 5 * oneSecond);
  act(*shift, Action::take({5, 7}));
  EXPECT_EQ(shift->stock().racks()[0].count, 1);
}

TEST(Events, BreakARobotThatHoldsItsItemsUntilItIsMended) {
  for (const char* robot : {R"(at="4,2")", R"(machine="slicer")"}) {
    const auto shift = sawShift(fmt::format(R"(<when time="1"><break {}/></when>)", robot));
    runTicks(*shift, 60 * oneSecond);
    EXPECT_EQ(deliveredOf(*shift, "plank") + shift->factory().ledger().rejected, 0);
    EXPECT_THAT(firstStallOf(*shift), HasSubstr("the slicer at 4,2: broken down"));
    EXPECT_THAT(attempt(*shift, Action::lift({4, 2})), HasSubstr("mend it first"));

    act(*shift, Action::walkTo({3, 1}));
    shift->perform(shift->actionAt({4, 2}));
    runTicks(*shift, oneSecond);
    shift->perform(Action::cancel());
    runTicks(*shift, oneSecond);
    EXPECT_TRUE(shift->factory().isBroken({4, 2}));
    act(*shift, shift->actionAt({4, 2}));
    runTicks(*shift, 30 * oneSecond);
    EXPECT_GT(deliveredOf(*shift, "plank"), 5);
    EXPECT_EQ(shift->factory().ledger().rejected, 0);
  }
}

TEST(Events, CutThePowerAlsoOfARobotPlacedInTheDark) {
  const auto shift = sawShift(
      R"(<when time="1"><power-cut time="30"/></when><when time="20"><power-cut time="40"/></when>)");
  runTicks(*shift, 2 * oneSecond);
  act(*shift, Action::lift({4, 2}));
  act(*shift, Action::place({4, 2}));
  runTicks(*shift, 50 * oneSecond);
  EXPECT_EQ(firstStallOf(*shift), "the slicer at 4,2: stopped by a power cut");
  runTicks(*shift, 30 * oneSecond);
  EXPECT_EQ(ticksOf(*shift, Event::Kind::PowerBack), std::vector{60 * oneSecond});
  EXPECT_GT(deliveredOf(*shift, "plank"), 0);
  EXPECT_EQ(shift->factory().ledger().rejected, 0);
}

TEST(Events, ShutAGateOnABeltButNeverOnACharacter) {
  const auto shift =
      sawShift(R"(<when time="5"><close at="8,4"/></when>)", manyPlanks,
               R"(<wall path="8,0 8,2"/><gate path="8,3 8,4" open="true"/><wall path="8,5 8,7"/>)");
  for (const TilePos at : {TilePos{10, 6}, {8, 4}}) {
    act(*shift, Action::walkTo(at));
    runTicks(*shift, 5 * oneSecond);
    EXPECT_FALSE(shift->factory().isClosed({8, 3}));
  }
  act(*shift, Action::walkTo({5, 5}));
  runTicks(*shift, 60 * oneSecond);
  EXPECT_EQ(attempt(*shift, Action::walkTo({10, 6})), "no way to 10,6");
  EXPECT_TRUE(shift->factory().machineAt({8, 3}));
  EXPECT_EQ(firstStallOf(*shift), "the gate at 8,3: it is closed");
}

TEST(Tickets, PayAndAddTimeOnlyIfFilledInTimeAtTheirDoor) {
  const auto shift = sawShift(R"(<when time="20"><ticket item="plank" count="2" time="10" pay="40" adds="15"/>
    <ticket item="plank" count="50" time="12" pay="500"/><ticket item="plank" count="1" time="9" pay="7" door="11,5"/></when>)",
                              manyPlanks, R"(<outtake at="11,5"/>)");
  runTicks(*shift, 21 * oneSecond);
  EXPECT_EQ(shift->factory().tickets().size(), 3);
  runTicks(*shift, 19 * oneSecond);
  EXPECT_EQ(shift->result().earnings, 40);
  EXPECT_EQ(shift->result().ticketsMissed, 2);
  EXPECT_EQ(shift->timeLeft(), (300 + 15 - 40) * oneSecond);
}

TEST(Tickets, DoNotHoldLatecomersAgainstTheOrder) {
  const auto shift =
      sawShift(R"(<when time="1"><ticket item="plank" count="1" time="5" pay="1"/></when>)",
               R"(<order time="60" max-rejects="0"><deliver item="crate" count="1"/></order>)");
  runTicks(*shift, 40 * oneSecond);
  EXPECT_GT(shift->factory().ledger().rejected, 0);
  EXPECT_FALSE(shift->over());
}

TEST(Tickets, AreDrawnByTheSeedAloneAndAsForetold) {
  const auto drawn = [](int seed) {
    Shift shift(
        sharedLevel(fmt::format(R"(<level format="1" name="T" seed="{}"><floor width="5" height="5"/><events>
      <when time="1" every="1"><ticket item="log plank coal" count="2" most="9" time="60"/></when></events></level>)",
                                seed)));
    std::vector<ItemCount> foretold;
    for (const Firing& firing : shift.happenings().agenda.upcoming(10 * oneSecond, 20)) {
      const Ticket ticket = shift.happenings().ticketOf(firing, shift.level().script.events[0].effects[0]);
      foretold.push_back({ticket.item, ticket.count});
    }
    runTicks(shift, 10 * oneSecond);
    std::vector<ItemCount> posted;
    for (const Ticket& ticket : shift.factory().tickets()) posted.push_back({ticket.item, ticket.count});
    EXPECT_EQ(posted, foretold);
    return posted;
  };
  EXPECT_EQ(drawn(1), drawn(1));
  EXPECT_NE(drawn(1), drawn(2));
}

TEST(RushHours, LastTheirLengthAndGoByEarnings) {
  const auto played = [](int pay, bool relaxed = false) {
    auto shift = sawShift(
        fmt::format(
            R"(<when time="20" every="10"><ticket item="plank" count="2" time="10" pay="{}"/></when>)", pay),
        R"(<rush-hour time="1:00" bronze="20" silver="40" gold="80"/>)", "", relaxed);
    runToEnd(*shift);
    return shift;
  };
  EXPECT_EQ(played(4)->lossReason(), "time ran out (earned 16 of 20)");
  EXPECT_EQ(played(5)->result().medal, Medal::Bronze);
  EXPECT_EQ(played(10)->result().medal, Medal::Silver);
  EXPECT_EQ(played(20)->result().medal, Medal::Gold);
  EXPECT_EQ(played(20)->elapsed(), 60 * oneSecond);
  EXPECT_EQ(played(1, true)->result().earnings, 20);
  EXPECT_FALSE(played(20)->rules().unlimitedStock);

  const auto over = played(10);
  const std::string bytes = bytesOf(*over);
  Archive archive(bytes);
  EXPECT_EQ(Shift(over->sharedLevel(), archive).result().earnings, 40);
}

TEST(Traffic, ShovesACharacterAsideAndIsCrossedOnlyByTunnel) {
  const auto shift = sawShift("", manyPlanks, R"(<forklift path="0,6 11,6"/>)");
  const Factory& factory = shift->factory();
  EXPECT_EQ(factory.obstacleTo({MachineKind::Belt, {3, 6}}), Obstacle::Lane);
  EXPECT_EQ(factory.obstacleTo({MachineKind::Tunnel, {3, 5}, Facing::South, 2}), Obstacle::None);
  act(*shift, Action::walkTo({6, 6}));
  runTicks(*shift, 8 * oneSecond);
  EXPECT_NE(shift->player().tile().y, 6);
  EXPECT_EQ(eventsOf(*shift, Event::Kind::Shoved).size(), 1);
  act(*shift, Action::walkTo({0, 7}));
}

TEST(Traffic, NeverJumps) {
  for (const char* path : {"1,1 5,1 5,4", "1,1 4,1 4,4 1,4 1,1"}) {
    const Level level =
        goodLevel(levelWith(fmt::format(R"(<forklift path="{}" speed="1.7" wait="0"/>)", path)));
    const Forklift& forklift = level.script.forklifts[0];
    for (Tick time = 0; time < 2000; ++time)
      ASSERT_LE(lengthOf(forkliftAt(forklift, time + 1).at - forkliftAt(forklift, time).at), forklift.speed);
  }
}

TEST(Events, AreWaitedForAndMendedByTheAutopilot) {
  const auto level = sharedLevel(levelWith(
      fmt::format(
          R"({}<rack at="2,7" machine="belt" count="12"/><rack at="6,7" machine="slicer" count="0"/>)",
          sawDoors),
      R"(<order time="2:00"><deliver item="plank" count="12"/></order><events>
      <when enters="10,6" after="3" id="van"><stock at="6,7" count="1"/></when>
      <when time="20" every="15" id="bang"><break machine="slicer"/></when></events>
      <solution><walk at="10,6"/><wait event="van"/><slicer at="4,2" facing="south"/><wait event="bang"/><mend at="4,2"/>
      <belt path="0,3 11,3"/></solution>)"));
  EXPECT_EQ(textOf(checkLevel(*level)), "");
  const Verification verification = verifySolution(level);
  EXPECT_TRUE(verification.won) << verification.reason;
  Shift simulated(level);
  simulated.simulate(90 * oneSecond, true);
  EXPECT_GE(deliveredOf(simulated, "plank"), 12);
}

TEST(Events, AreAwaitedUnaskedForStockAndGates) {
  const auto level = sharedLevel(levelWith(
      fmt::format(R"({}<rack at="2,7" machine="belt" count="12"/><rack at="6,7" machine="slicer" count="0"/>
      <wall path="7,0 7,2"/><gate path="7,3 7,4"/><wall path="7,5 7,7"/>)",
                  sawDoors),
      R"(<order time="60"><deliver item="plank" count="3"/></order><events>
      <when time="8"><stock at="6,7" count="1"/></when><when time="20"><open at="7,3"/></when></events>
      <solution><slicer at="4,2" facing="south"/><belt path="0,3 11,3"/></solution>)"));
  EXPECT_EQ(verifySolution(level).reason, "");
}

TEST(Events, APlayedRushHourBecomesASolutionThatWins) {
  const auto level = sharedLevel(levelWith(
      fmt::format(
          R"({}<rack at="2,7" machine="belt" count="12"/><rack at="6,7" machine="slicer" count="0"/>)",
          sawDoors),
      R"(<rush-hour time="50" bronze="1" silver="2" gold="3"/><events>
      <when enters="10,6" after="3" id="van"><stock at="6,7" count="1"/></when>
      <when time="1"><ticket item="plank" count="2" time="48" pay="5"/></when></events>
      <solution><walk at="10,6"/><wait event="van"/><mend at="4,2"/><slicer at="4,2" facing="south"/><belt path="0,3 11,3"/></solution>)"));
  const auto played = watchAutopilot(level);
  runToEnd(*played);
  for (const std::vector<SolutionStep>& steps : {level->solution, solutionPlayedIn(*replayOf(*played))}) {
    Document document(level->source.levelXml, "level.xml");
    setSolution(document, steps, *level->catalog);
    EXPECT_EQ(verifySolution(sharedLevel(document.bytes())).result.earnings, 5) << document.bytes();
  }
}

TEST(Events, FollowTheirDoorsWhenTheFloorIsResized) {
  Document document(levelWith(sawDoors, R"(<events><when enters="3,3"><close at="11,3"/>
    <ticket item="log" count="1" time="9" door="11,3"/></when></events>)"),
                    "level.xml");
  resizeFloor(document, {{0, -1}, {13, 7}});
  const When when = goodLevel(document.bytes()).script.events.at(0);
  EXPECT_EQ(when.area.first, (TilePos{3, 4}));
  for (const Effect& effect : when.effects) EXPECT_EQ(effect.at, (TilePos{13, 4}));
}

TEST(Events, AreShownComingAtTheirPlace) {
  const auto shift = sawShift(R"(<when time="5"><say>Hm.</say><break machine="slicer"/></when>
    <when delivered="plank"><close at="11,3"/></when><when time="20"><supply at="0,3" item="coal"/></when>)");
  const std::vector<Omen> omens = omensOf(*shift, 30 * oneSecond);
  ASSERT_EQ(omens.size(), 2);
  EXPECT_EQ(omens[0].tile, (TilePos{4, 2}));
  EXPECT_EQ(omens[0].at, 5 * oneSecond);
  EXPECT_EQ(omens[1].item, itemOf(*shift, "coal"));
  runTicks(*shift, 5 * oneSecond);
  EXPECT_TRUE(omensOf(*shift, 14 * oneSecond).empty());
}

TEST(Events, TheExamplesAreSoundAndEarnGoldWithEveryEventFired) {
  for (const std::string name : {"change-of-plan", "lunch-rush"}) {
    SCOPED_TRACE(name);
    const auto level = openLevel(SOURCE_DIR "/levels/examples/" + name + ".xml");
    EXPECT_EQ(textOf(checkLevel(*level)), "");
    EXPECT_EQ(verifySolution(level).result.medal, Medal::Gold);
    const auto shift = watchAutopilot(level);
    runToEnd(*shift);
    for (std::size_t event = 0; event < level->script.events.size(); ++event)
      EXPECT_GT(shift->happenings().agenda.timesFired(event), 0) << event;
  }
}

std::shared_ptr<const Level> stormyLevel() {
  return sharedLevel(levelWith(
      R"(<start at="5,4"/><intake at="0,3" item="log" every="0.5"/><outtake at="11,3"/><outtake at="6,0" open="false"/>
      <rack at="2,7" machine="belt" count="30"/><rack at="4,7" machine="slicer" count="1"/><rack at="5,7" machine="arm" count="3"/>
      <wall path="8,0 8,2"/><gate path="8,3 8,4" open="true"/><wall path="8,5 8,7"/><forklift path="0,5 7,5 7,7" wait="1"/>)",
      R"(<machines><fast-belt path="0,3 11,3"/><slicer at="1,2" facing="south"/><slicer at="3,2" facing="south"/>
      <belt path="6,2 6,1"/></machines><rush-hour time="25" bronze="1" silver="2" gold="3"/><events>
      <when time="1" every="2"><ticket item="log plank" count="1" most="3" time="6" pay="5" client="gus"/></when>
      <when time="3" every="7"><close at="8,3"/><open at="6,0"/><supply at="0,3" item="log plank" every="0.4"/></when>
      <when time="5" every="7"><open at="8,3"/><close at="6,0"/><power-cut time="1.5"/></when>
      <when delivered="plank" after="1" every="9"><break machine="slicer"/><stock at="4,7" count="1"/></when>
      <when enters="3,4" to="4,6" after="2"><close at="0,3"/></when><when time="15"><open at="0,3"/></when></events>)"));
}

TEST(Events, SurviveASaveOnEveryTickAndReplayExactly) {
  const auto level = stormyLevel();
  for (unsigned seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    Shift steady(level);
    auto reloaded = std::make_unique<Shift>(level);
    while (!steady.over()) {
      if (random() % 20 == 0) {
        const std::set<TilePos>& broken = steady.factory().brokenRobots();
        const Action action = !broken.empty() && random() % 3 == 0 ? Action::mend(*broken.begin())
                                                                   : randomAction(steady, random);
        steady.perform(action);
        reloaded->perform(action);
      }
      steady.tick();
      reloaded->tick();
      const std::string bytes = bytesOf(*reloaded);
      Archive archive(bytes);
      reloaded = std::make_unique<Shift>(level, archive);
      ASSERT_EQ(reloaded->checksum(), steady.checksum()) << steady.elapsed();
      ASSERT_EQ(reloaded->factory().checksum(), steady.factory().checksum()) << steady.elapsed();
      ASSERT_FALSE(solidTiles(steady.factory())(steady.player().tile()));
    }
    EXPECT_EQ(reloaded->result().ticketsMissed, steady.result().ticketsMissed);
    const auto replayed = watchReplay(*replayOf(*reloaded));
    runToEnd(*replayed);
    EXPECT_EQ(replayed->pilot()->failure(), "");
    EXPECT_EQ(replayed->factory().checksum(), steady.factory().checksum());
  }
}

} // namespace
} // namespace rush
