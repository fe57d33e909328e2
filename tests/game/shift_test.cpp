#include "game/play.h"
#include "game/replay.h"
#include "game/reports/words.h"
#include "game/shift_state.h"
#include "game/walking/footing.h"
#include "physics/body.h"
#include "sim/archive.h"

namespace rush {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A log arrives every two seconds, the first after about one.
std::shared_ptr<const Level> running(std::string_view rest, std::string_view items = "log") {
  return testLevel(fmt::format(R"(<start at="5,5"/><intake at="0,3" item="{}"/><outtake at="1,3"/>
    <rack at="5,7" machine="slicer" count="1"/><worker at="5,4" facing="west" job="slicer"/>)",
                               items),
                   fmt::format(R"(<machines><belt at="0,3" facing="east"/></machines>{})", rest));
}

TEST(Plan, WaitsForTheFirstStepOrAction) {
  Shift shift(sawLevel());
  for (const Action& action :
       {Action::steer(0, 0), Action::turnHeld(), Action::lift({1, 1}), Action::sketch({{.at = {9, 1}}})})
    shift.perform(action);
  shift.advance(200ms);
  EXPECT_EQ(shift.phase(), Phase::Plan);
  EXPECT_EQ(shift.factory().ticks(), 0);
  shift.perform(Action::steer(1, 0));
  shift.advance(200ms);
  EXPECT_EQ(shift.phase(), Phase::Building);
  EXPECT_EQ(shift.timeLeft(), 90 * ticksPerSecond - 12);
}

TEST(Pause, AllowsSketchingAndEndsWithTheNextMove) {
  Shift shift(sawLevel());
  shift.perform(Action::begin());
  shift.perform(Action::pause());
  shift.advance(200ms);
  EXPECT_EQ(shift.elapsed(), 0);
  EXPECT_TRUE(shift.perform(Action::sketch({{.at = {9, 1}}})).allowed);
  EXPECT_TRUE(shift.paused());
  EXPECT_TRUE(shift.perform(Action::take({2, 7})).allowed);
  EXPECT_FALSE(shift.paused());
}

TEST(FastForward, RunsTheCharacterToo) {
  Shift shift(sawLevel());
  shift.perform(Action::setSpeed(4));
  shift.perform(Action::steer(1, 0));
  shift.advance(248ms);
  EXPECT_FLOAT_EQ(shift.tickFraction(), 0.52F);
  EXPECT_EQ(shift.elapsed(), 59);
  EXPECT_EQ(shift.player().tile(), (TilePos{8, 6}));
}

TEST(Orders, ComeInTurnAndEachAddsItsTime) {
  Shift shift(running(R"(<order time="10"><deliver item="log" count="2"/></order>
                         <order time="20"><deliver item="log" count="6"/></order>)"));
  shift.perform(Action::begin());
  while (shift.orderProgress().index == 0) shift.tick();
  EXPECT_EQ(shift.timeLeft(), 30 * ticksPerSecond - shift.elapsed());
  runToEnd(shift);
  EXPECT_EQ(shift.phase(), Phase::Won);
  EXPECT_EQ(eventsOf(shift, Event::Kind::OrderFilled).size(), 2);
  const std::vector<Event> deliveries = eventsOf(shift, Event::Kind::Delivered);
  ASSERT_EQ(deliveries.size(), 8);
  EXPECT_EQ(deliveries[0].at, (TilePos{1, 3}));
  EXPECT_EQ(deliveries[0].item, itemOf(shift, "log"));

  const Tick time = shift.elapsed();
  runTicks(shift, 3000);
  EXPECT_EQ(shift.result().time, time);
  EXPECT_EQ(shift.poseOf().doing, Doing::Cheering);
}

TEST(Orders, AreLostWhenTheClockRunsOutUnlessRelaxed) {
  const auto level = running(R"(<order time="4"><deliver item="log" count="5"/></order>)");
  Shift timed(level);
  Shift relaxed(level, true);
  for (Shift* shift : {&timed, &relaxed}) {
    shift->perform(Action::begin());
    runToEnd(*shift);
  }
  EXPECT_EQ(timed.elapsed(), 4 * ticksPerSecond);
  EXPECT_EQ(timed.lossReason(), "time ran out (log: 2 of 5)");
  EXPECT_EQ(relaxed.phase(), Phase::Won);
  EXPECT_EQ(relaxed.result().medal, Medal::None);
}

TEST(Orders, AreLostOnOneRejectMoreThanAllowed) {
  Shift shift(
      running(R"(<order time="60" max-rejects="2"><deliver item="log" count="9"/></order>)", "log coal"));
  shift.perform(Action::begin());
  runToEnd(shift);
  EXPECT_THAT(shift.lossReason(), HasSubstr("too many rejects"));
  EXPECT_EQ(eventsOf(shift, Event::Kind::Rejected).size(), 3);
}

TEST(Result, AMedalNeedsItsTimeOrBetter) {
  const auto medalWith = [](Tick silver, Tick gold) {
    Level level = *running(R"(<order time="60"><deliver item="log" count="3"/></order>)");
    level.medals = Medals{silver, gold};
    Shift shift(std::make_shared<const Level>(level));
    shift.perform(Action::begin());
    runToEnd(shift);
    return shift.result();
  };
  const Tick time = medalWith(1, 1).time;
  EXPECT_EQ(medalWith(time + 1, time).medal, Medal::Gold);
  EXPECT_EQ(medalWith(time, time - 1).medal, Medal::Silver);
  EXPECT_EQ(medalWith(time - 1, time - 2).medal, Medal::Bronze);
}

TEST(Result, TheSafetyBadgeNeedsARobotAtEveryPostAtTheEnd) {
  for (const bool liftsIt : {false, true}) {
    Shift shift(running(R"(<order time="60"><deliver item="log" count="3"/></order>)"));
    act(shift, Action::take({5, 7}));
    act(shift, Action::place({5, 4}));
    EXPECT_EQ(shift.factory().machineAt({5, 4})->facing, Facing::West);
    EXPECT_EQ(eventsOf(shift, Event::Kind::WorkerRelieved).size(), 1);
    if (liftsIt) act(shift, Action::undo());
    runToEnd(shift);
    EXPECT_EQ(shift.result().safetyBadge, !liftsIt);
    EXPECT_EQ(shift.result().machines, liftsIt ? 1 : 2);
  }
}

TEST(Events, ALaunchIsAtItsSilo) {
  Shift shift(testLevel(
      "", R"(<catalog><recipe machine="silo" makes="rocket" time="1"><needs item="log"/></recipe></catalog>
    <machines><node at="0,1" item="log"/><belt at="1,1" facing="east"/><arm at="2,1" facing="east"/>
    <silo at="4,1" makes="rocket"/></machines>)"));
  shift.perform(Action::begin());
  runToEnd(shift);
  ASSERT_EQ(eventsOf(shift, Event::Kind::Launched).size(), 1);
  EXPECT_EQ(eventsOf(shift, Event::Kind::Launched)[0].at, (TilePos{4, 1}));
}

TEST(Events, EachReaderGetsEachOnceAndFollowsANewShift) {
  EventLog log;
  EventReader reader;
  std::size_t seen = 0;
  for (std::size_t order = 0; order < 5000; ++order) {
    log.add({.order = order});
    if (order % 100 != 99) continue;
    for (const Event& event : reader.read(log)) ASSERT_EQ(event.order, seen++);
  }
  EXPECT_EQ(seen, 5000);
  EventLog other;
  other.add({});
  EXPECT_EQ(reader.read(other).size(), 1);
}

TEST(Words, SayWhatIsWrong) {
  const Shift shift(sawLevel());
  const auto text = [&](Reason reason, const char* item, const char* other = "") {
    return statusText({Activity::Starved, reason, itemOf(shift, item), itemOf(shift, other)},
                      shift.factory().catalog());
  };
  EXPECT_EQ(text(Reason::WaitingOnLeft, "plank"), "waiting for a plank on the left");
  EXPECT_EQ(text(Reason::WaitingForItem, "engine"), "waiting for an engine");
  EXPECT_EQ(text(Reason::WaitingForItem, "iron-ore"), "waiting for iron ore");
  EXPECT_EQ(text(Reason::NoRecipe, "log", "plate"), "no recipe for log + plate");
  EXPECT_EQ(clockText(65 * ticksPerSecond + 20, true), "1:05.3");
}

TEST(Determinism, TheFrameRateChangesNothing) {
  const auto playedAt = [](int framesPerSecond) {
    Shift shift(busyLevel());
    std::mt19937 random(7);
    std::chrono::nanoseconds now{};
    for (int frame = 0; frame < 90 * framesPerSecond; ++frame) {
      if (frame % (framesPerSecond / 4) == 0 && random() % 2 == 0) shift.perform(randomAction(shift, random));
      const std::chrono::nanoseconds next = std::chrono::nanoseconds(1s) * (frame + 1) / framesPerSecond;
      shift.advance(next - std::exchange(now, next));
    }
    EXPECT_GT(eventsOf(shift, Event::Kind::Placed).size(), 3);
    return std::pair(shift.factory().checksum(), bytesOf(shift));
  };
  EXPECT_EQ(playedAt(20), playedAt(60));
  EXPECT_EQ(playedAt(144), playedAt(60));
}

std::map<MachineKind, int> machinesAnywhere(const Shift& shift) {
  std::map<MachineKind, int> counts;
  for (const Rack& rack : shift.stock().racks()) counts[rack.machine] += rack.count;
  counts[shift.player().slot.kind] += shift.player().slot.count;
  for (const Placement& machine : shift.factory().machinesIn(shift.factory().bounds()))
    ++counts[machine.kind];
  counts.erase(MachineKind::Worker);
  return counts;
}

TEST(RandomPlay, LosesNoMachineNeverEntersASolidAndSurvivesSavesAndReplays) {
  const auto level = busyLevel();
  for (unsigned seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    Shift straight(level);
    auto reloaded = std::make_unique<Shift>(level);
    const std::map<MachineKind, int> stock = machinesAnywhere(straight);
    for (int turn = 0; turn < 300; ++turn) {
      const Action action = randomAction(straight, random);
      const Tick ticks = static_cast<Tick>(random() % 70) + 1;
      for (Shift* shift : {&straight, reloaded.get()}) {
        shift->perform(action);
        runTicks(*shift, ticks);
      }
      const std::string bytes = bytesOf(*reloaded);
      Archive archive(bytes);
      reloaded = std::make_unique<Shift>(level, archive);
      const Point position = straight.player().character.position();
      ASSERT_EQ(reloaded->player().character.position(), position);
      ASSERT_EQ(reloaded->factory().checksum(), straight.factory().checksum());
      ASSERT_EQ(machinesAnywhere(straight), stock) << "turn " << turn;
      ASSERT_FALSE(solidTiles(straight.factory())(straight.player().tile()));
      ASSERT_LE(lengthOf(freeBody(position, solidTiles(straight.factory())) - position), 4);
    }
    const std::unique_ptr<Shift> watched = watchReplay(*replayOf(*reloaded));
    runTicks(*watched, straight.elapsed());
    EXPECT_EQ(watched->factory().checksum(), straight.factory().checksum());
    EXPECT_EQ(watched->player().character.position(), straight.player().character.position());
  }
}

} // namespace
} // namespace rush
