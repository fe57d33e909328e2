#include "game/crew_play.h"
#include "game/replay.h"
#include "game/retry.h"
#include "game/walking/footing.h"

namespace rush {
namespace {

std::vector<int> numbersOf(const Shift& shift) {
  std::vector<int> numbers;
  for (const Player& player : shift.players()) numbers.push_back(player.id);
  return numbers;
}

TEST(Crew, KeepsItsNumbersAndWhatALeaverHeld) {
  const auto shift = crewOf(3, sawLevel());
  act(*shift, Action::take({6, 7}));
  act(*shift, Action::pickUp({0, 3}).by(1));
  for (const PlayerId id : {0, 1}) shift->perform(Action::leave().by(id));
  EXPECT_EQ(numbersOf(*reloaded(*shift)), std::vector{2});
  EXPECT_EQ(numbersOf(*retryShift(*shift, false)), std::vector{2});
  EXPECT_EQ(shift->stock().racks()[1].count, 1);
  EXPECT_EQ(shift->parcels().lying.size(), 1);
  EXPECT_EQ(attempt(*shift, Action::leave().by(2)), "somebody has to stay");
  EXPECT_TRUE(shift->perform(Action::pause()).allowed);
  EXPECT_EQ(shift->nextToJoin(), 0);
  EXPECT_EQ(shift->crewSize(), 3);
}

TEST(Crew, DoesNotCountWhoeverLeftBeforeTheClockStarted) {
  const auto shift = crewOf(2, sawLevel());
  shift->perform(Action::leave().by(1));
  buildSawLine(*shift);
  EXPECT_EQ(shift->crewSize(), 1);
}

TEST(Crew, IsMadeUpToTheLeastWithRobots) {
  std::string xml = levelWith(R"(<start at="1,1"/><start at="9,5"/>)");
  Shift shift(sharedLevel(xml.replace(xml.find("<level"), 6, R"(<level crew="2")")));
  EXPECT_TRUE(shift.player(1).isRobot());
  EXPECT_EQ(shift.player(1).tile(), (TilePos{9, 5}));
  shift.perform(Action::join());
  EXPECT_FALSE(shift.player(1).isRobot());
  shift.perform(Action::leave().by(1));
  EXPECT_EQ(numbersOf(shift), (std::vector{0, 1}));
  EXPECT_TRUE(shift.player(1).isRobot());
}

constexpr const char* corridor = R"(<start at="2,0"/><start at="0,0"/><wall path="0,1 5,1"/>
                                    <rack at="6,3" machine="pylon" count="4" stack="4"/>)";

TEST(Bumping, PushesAMateAndNeverBlocksACorridor) {
  const auto shift = crewOf(2, testLevel(corridor));
  act(*shift, Action::walkTo({8, 0}).by(1));
  EXPECT_GT(shift->player(0).character.position().x, 2 * unitsPerTile);
  act(*shift, Action::walkTo({8, 0}));
  runTicks(*shift, ticksPerSecond);
  EXPECT_GT(lengthOf(shift->player(0).character.position() - shift->player(1).character.position()),
            unitsPerTile / 2);
}

TEST(Building, OnOrAroundAMateLetsThemOut) {
  for (const int x : {0, 1, 3}) {
    const auto shift = crewOf(2, testLevel(corridor));
    act(*shift, Action::take({6, 3}));
    act(*shift, Action::build({{MachineKind::Pylon, {x, 0}}}));
    EXPECT_EQ(shift->player(1).tile(), (TilePos{x + 1, 0}));
  }
}

TEST(Building, IsRefusedOnAMateWhoHasNowhereToGo) {
  const auto shift =
      crewOf(2, testLevel(R"(<start at="2,0"/><start at="0,0"/><counter at="1,0"/><counter at="0,1"/>
                                            <rack at="3,0" machine="pylon" count="1"/>)"));
  act(*shift, Action::take({3, 0}));
  EXPECT_EQ(attempt(*shift, Action::place({0, 0})), "somebody is standing there");
}

TEST(Undo, PassesOverWhatAMateHasChanged) {
  const auto shift = crewOf(2, sawLevel());
  buildSawLine(*shift);
  act(*shift, Action::rotate({4, 3}).by(1));
  act(*shift, Action::undo());
  EXPECT_EQ(layoutOf(*shift), (std::vector<std::string>{"slicer 5,2 S", "belt 4,3 S"}));
  act(*shift, Action::rotate({5, 2}).by(1));
  EXPECT_EQ(attempt(*shift, Action::undo()), "somebody has changed that since");
  EXPECT_EQ(attempt(*shift, Action::undo()), "there is nothing to undo");
}

TEST(Undo, InASandboxSparesAMatesMachine) {
  const auto shift = crewOf(2, sharedLevel(levelWith("")));
  act(*shift, Action::build({{MachineKind::Pylon, {1, 1}}, {MachineKind::Pylon, {2, 1}}}));
  act(*shift, Action::lift({1, 1}).by(1));
  act(*shift, Action::build({{MachineKind::Storage, {1, 1}}}).by(1));
  act(*shift, Action::undo());
  EXPECT_EQ(layoutOf(*shift), std::vector<std::string>{"storage 1,1"});
}

// Four at random.

std::shared_ptr<const Level> crowdedLevel() {
  return testLevel(
      R"(<start at="5,4"/><start at="10,1"/><intake at="0,3" item="log coal" every="0.5"/><outtake at="11,3"/>
    <wall path="8,1 8,3"/><counter path="8,4 9,4"/><bench at="3,5" job="slicer"/><deposit at="2,1" to="4,2" item="coal"/>
    <prop at="6,5" model="cone"/><rack at="0,7" machine="belt" count="20"/><rack at="2,7" machine="splitter" count="2"/>
    <rack at="3,7" machine="slicer" count="2"/><rack at="4,7" machine="arm" count="5" stack="2"/>
    <rack at="5,7" machine="tunnel" count="3" stack="2"/><rack at="7,7" machine="silo" count="1"/>
    <rack at="8,7" machine="assembler" count="2"/><rack at="9,7" machine="miner" count="2"/>)",
      R"(<machines><belt path="0,3 6,3"/><storage at="7,3"/><slicer at="5,2" facing="south"/>
                   <generator at="1,5"/></machines>)");
}

Action randomCrewAction(const Shift& shift, std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
  const auto id = static_cast<PlayerId>(below(mostPlayers));
  if (!shift.hasPlayer(id)) return Action::join();
  const Player& player = shift.player(id);
  if (player.errand && below(4) != 0) return (below(2) == 0 ? Action::dash() : Action::kick()).by(id);
  const TilePos at{player.tile().x + below(7) - 3, player.tile().y + below(7) - 3};
  const Parcels::Lying& lying = shift.parcels().lying;
  switch (below(16)) {
  case 0: return (below(4) == 0 ? Action::leave() : Action::point(at)).by(id);
  case 1:
  case 2: return Action::pickUp({below(8), 3}).by(id);
  case 3:
    return Action::pickUp(
               lying.empty() ? at : std::next(lying.begin(), below(static_cast<int>(lying.size())))->first)
        .by(id);
  case 4: return Action::putDown(below(2) == 0 ? at : TilePos{below(12), 3}).by(id);
  case 5: return Action::throwAt(at).by(id);
  case 6: return Action::throwAt(shift.player(static_cast<PlayerId>(below(mostPlayers))).tile()).by(id);
  case 7: return Action::work({3, 5}).by(id);
  case 8: return Action::place(shift.player(static_cast<PlayerId>(below(mostPlayers))).tile()).by(id);
  case 9: return shift.actionAt(at, id);
  default: return randomAction(shift, random).by(id);
  }
}

std::vector<Slot> loadsIn(const Shift& shift) {
  std::vector<Slot> loads;
  for (const Player& player : shift.players()) loads.push_back(player.slot);
  for (const auto& [at, parcel] : shift.parcels().lying) loads.push_back(parcel.load);
  for (const Flight& flight : shift.parcels().flying) loads.push_back(flight.load);
  return loads;
}

std::map<MachineKind, int> machinesOwned(const Shift& shift) {
  std::map<MachineKind, int> owned;
  for (const Rack& rack : shift.stock().racks()) owned[rack.machine] += rack.count;
  for (const Placement& machine : shift.factory().machinesIn(shift.factory().bounds())) ++owned[machine.kind];
  for (const Slot& load : loadsIn(shift))
    if (!load.empty()) owned[load.kind] += load.count;
  return owned;
}

void expectEveryItemFound(const Shift& shift) {
  const Census census = shift.factory().census();
  ASSERT_EQ(shift.factory().itemsInTransit(), census.onBelts + census.inMachines);
  ASSERT_EQ(shift.factory().ledger().inHands, std::ranges::count_if(loadsIn(shift), &Slot::holdsItem));
}

/// With free hands, each lifts whatever is in their way until they stand at the intake.
void expectNobodyStuck(Shift& shift) {
  for (const int number : numbersOf(shift))
    for (const Action& release : {Action::steer(0, 0), Action::stopLaying(), Action::cancel()})
      shift.perform(release.by(static_cast<PlayerId>(number)));
  for (const int number : numbersOf(shift)) {
    const auto id = static_cast<PlayerId>(number);
    for (int round = 0; round < 9 && !attempt(shift, Action::walkTo({0, 2}).by(id)).empty(); ++round)
      for (const Placement& machine : shift.factory().machinesIn(shift.factory().bounds())) {
        if (isBelt(machine.kind)) continue;
        if (!shift.perform(Action::putBack().by(id)).allowed) shift.perform(Action::throwAt({0, 0}).by(id));
        for (const TilePos end : {machine.at, machine.exit()}) attempt(shift, Action::lift(end).by(id));
      }
    EXPECT_LE(tilesApart(shift.player(id).tile(), {0, 2}), 2) << "player " << number;
  }
}

unsigned crewSeeds(unsigned usual) {
  const char* asked = std::getenv("RUSH_SEEDS");
  return asked != nullptr ? static_cast<unsigned>(std::stoul(asked)) : usual;
}

TEST(CrewAtRandom, LosesNothingStrandsNobodyAndReplaysExactly) {
  for (unsigned seed = 0; seed < crewSeeds(8); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto shift = crewOf(4, crowdedLevel());
    const std::map<MachineKind, int> owned = machinesOwned(*shift);
    for (int step = 0; step < 1000; ++step) {
      shift->perform(randomCrewAction(*shift, random));
      runTicks(*shift, 4);
      ASSERT_EQ(machinesOwned(*shift), owned);
      ASSERT_NO_FATAL_FAILURE(expectEveryItemFound(*shift));
      for (const Player& player : shift->players()) ASSERT_FALSE(solidTiles(shift->factory())(player.tile()));
    }
    const std::unique_ptr<Shift> watched = watchReplay(replayOf(*shift).value());
    runTicks(*watched, shift->elapsed());
    EXPECT_EQ(watched->checksum(), shift->checksum());
    EXPECT_EQ(watched->factory().checksum(), shift->factory().checksum());
    expectNobodyStuck(*shift);
  }
}

TEST(CrewAtRandom, IsUnchangedByAReloadOnEveryTick) {
  for (unsigned seed = 0; seed < crewSeeds(3); ++seed) {
    std::mt19937 random(seed);
    const auto straight = crewOf(4, crowdedLevel());
    auto broken = crewOf(4, straight->sharedLevel());
    for (Tick tick = 0; tick < 1500; ++tick) {
      if (tick % 3 == 0) {
        const Action action = randomCrewAction(*straight, random);
        ASSERT_EQ(straight->perform(action).reason, broken->perform(action).reason);
      }
      broken = reloaded(*broken);
      straight->tick();
      broken->tick();
      ASSERT_EQ(broken->checksum(), straight->checksum()) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(broken->factory().checksum(), straight->factory().checksum())
          << "seed " << seed << ", tick " << tick;
    }
  }
}

} // namespace
} // namespace rush
