#include "game/play.h"
#include "game/sandbox.h"
#include "store/open.h"

namespace rush {
namespace {

class ExampleFactory : public testing::Test {
protected:
  std::int64_t made(const char* item) const { return factory.ledger().created[itemOf(shift, item)]; }

  Shift shift{openLevel(exampleFactoryFile())};
  const Factory& factory = shift.factory();
};

TEST_F(ExampleFactory, MinesEveryOreAndKeepsLaunchingRockets) {
  ASSERT_TRUE(!shift.rules().ends);
  ASSERT_TRUE(factory.powered());
  EXPECT_TRUE(shift.level().floor.intakes.empty());
  for (const Placement& machine : shift.level().machines) EXPECT_NE(machine.kind, MachineKind::Node);

  while (made("rocket") == 0 && factory.ticks() < 2 * 60 * ticksPerSecond) shift.tick();
  EXPECT_EQ(eventsOf(shift, Event::Kind::Launched).size(), 1);
  for (const char* item :
       {"iron-ore", "copper-ore", "coal", "stone", "oil", "uranium", "steel", "plastic", "chip"})
    EXPECT_GT(made(item), 0) << item;
  EXPECT_GT(factory.ledger().consumed[itemOf(shift, "rod")], 0);

  shift.simulate(30 * 60 * ticksPerSecond, false);
  using Span = ProductionHistory::Span;
  EXPECT_NEAR(shift.production().average(itemOf(shift, "rocket"), Span::TenMinutes).made, 5, 0.11);
}

TEST_F(ExampleFactory, HasNoMachineThatStandsForNothing) {
  shift.simulate(5 * 60 * ticksPerSecond, false);
  for (const Placement& machine : shift.level().machines) {
    const MachineReadout readout = factory.readoutAt(machine.at);
    if (machine.kind == MachineKind::Pylon || isConveyor(machine.kind)) continue;
    EXPECT_GT(readout.handled, 0) << tileText(machine.at);
    EXPECT_EQ(readout.powerShare, 1) << tileText(machine.at);
  }
}

TEST_F(ExampleFactory, CanBeWalkedFromEndToEnd) {
  for (const TilePos at : {TilePos{0, 1}, {2, 24}, {12, 10}, {18, 6}, {34, 11}, {30, 22}}) {
    act(shift, Action::walkTo(at));
    EXPECT_EQ(shift.player().tile(), at);
  }
}

} // namespace
} // namespace rush
