#include "game/play.h"
#include "game/sandbox.h"
#include "game/walking/footing.h"
#include "store/blueprint_file.h"

namespace rush {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TileRect tile(int x, int y) { return {{x, y}, {x, y}}; }

class Sandbox : public testing::Test {
protected:
  void edit(const FloorEdit& change) { EXPECT_EQ(shift.perform(Action::rebuild(change)).reason, ""); }
  void put(const Placement& machine) { act(shift, Action::build({machine})); }
  Blueprint everything() const { return copyArea(shift.factory(), shift.factory().bounds()); }

  std::unique_ptr<Shift> owned = newSandbox(Theme::Foundry);
  Shift& shift = *owned;
  ItemId coal = itemOf(shift, "coal");
};

TEST_F(Sandbox, BuildsAnywhereAtOnceWithoutEndEvenWhenPaused) {
  EXPECT_EQ(shift.factory().bounds().last, (TilePos{19, 19}));
  EXPECT_FALSE(shift.timeLeft());
  shift.perform(Action::pause());
  act(shift, Action::choose(MachineKind::Belt));
  act(shift, dragOver(shift, {{0, 0}, {19, 19}}));
  EXPECT_EQ(layoutOf(shift).size(), 39);
  act(shift, Action::choose(MachineKind::Tunnel));
  act(shift, dragOver(shift, {{0, 5}, {3, 5}}));
  EXPECT_EQ(layoutOf(shift).size(), 40);
  EXPECT_EQ(shift.factory().ticks(), 0);
  act(shift, Action::undo());
  act(shift, Action::undo());
  EXPECT_THAT(layoutOf(shift), IsEmpty());
}

TEST_F(Sandbox, ItsToolsDoNotWorkInAShift) {
  Shift timed(sawLevel());
  EXPECT_FALSE(timed.perform(Action::choose(MachineKind::Silo)).allowed);
  EXPECT_FALSE(timed.perform(Action::rebuild(FloorEdit::wall(tile(1, 1)))).allowed);
}

TEST_F(Sandbox, TheEraserTakesOneLayerAtATime) {
  edit(FloorEdit::deposit(tile(1, 1), coal));
  edit(FloorEdit::intake({{1, 1}, {coal}}));
  put({MachineKind::Belt, {1, 1}});
  EXPECT_EQ(shift.query(Action::rebuild(FloorEdit::wall(tile(1, 1)))).reason, "a machine is in the way");
  edit(FloorEdit::erase(tile(1, 1)));
  EXPECT_EQ(shift.factory().groundAt({1, 1}), Ground::Intake);
  edit(FloorEdit::erase(tile(1, 1)));
  EXPECT_EQ(shift.factory().depositAt({1, 1}), coal);
  edit(FloorEdit::erase(tile(1, 1)));
  EXPECT_TRUE(everything().empty());
}

TEST_F(Sandbox, ClearAllTakesPropsButLeavesRacksAndFixedMachines) {
  Shift furnished(
      sharedLevel(levelWith(R"(<prop at="1,1" model="desk"/><rack at="2,1" machine="arm" count="1"/>)",
                            R"(<machines><pylon at="3,1" fixed="true"/></machines>)")));
  furnished.perform(Action::rebuild(FloorEdit::clearAll()));
  EXPECT_EQ(furnished.factory().groundAt({1, 1}), Ground::Floor);
  EXPECT_EQ(furnished.factory().groundAt({2, 1}), Ground::Rack);
  EXPECT_THAT(layoutOf(furnished), ElementsAre("pylon 3,1"));
  act(furnished, Action::undo());
  EXPECT_EQ(furnished.factory().groundAt({1, 1}), Ground::Prop);
}

TEST_F(Sandbox, ThePipetteTakesFacingAndSetting) {
  put({MachineKind::Arm, {1, 1}, Facing::West, 0, coal});
  EXPECT_TRUE(pipette(shift, 0, {1, 1}));
  act(shift, Action::place({2, 1}));
  EXPECT_THAT(layoutOf(shift), ElementsAre("arm 1,1 W coal", "arm 2,1 W coal"));
}

TEST_F(Sandbox, ResizingKeepsWhatFitsAndBringsTheCharacterAlong) {
  put({MachineKind::Pylon, {1, 1}});
  put({MachineKind::Tunnel, {3, 2}, Facing::East, 4});
  edit(FloorEdit::wall({{4, 4}, {8, 4}}));
  const Blueprint before = everything();
  EXPECT_FALSE(shift.query(Action::rebuild(FloorEdit::resize(4, 20))).allowed);
  EXPECT_FALSE(shift.query(Action::rebuild(FloorEdit::resize(20, 2049))).allowed);
  edit(FloorEdit::resize(5, 5));
  EXPECT_THAT(layoutOf(shift), ElementsAre("pylon 1,1"));
  EXPECT_FALSE(solidTiles(shift.factory())(shift.player().tile()));
  act(shift, Action::undo());
  EXPECT_EQ(everything(), before);
}

TEST_F(Sandbox, AnAreaIsCopiedTurnedMirroredAndPasted) {
  edit(FloorEdit::deposit(tile(1, 1), coal));
  put({MachineKind::Miner, {1, 1}, Facing::East});
  put({MachineKind::Tunnel, {2, 1}, Facing::East, 2});
  put({MachineKind::Belt, {4, 2}, Facing::South});
  put({MachineKind::Silo, {2, 3}});
  const Blueprint copy = copyArea(shift.factory(), {{1, 1}, {4, 3}});
  EXPECT_EQ(rotated(rotated(rotated(rotated(copy)))), copy);
  edit(FloorEdit::clearAll());
  edit(FloorEdit::paste(rotated(copy), {0, 0}));
  edit(FloorEdit::paste(mirrored(copy), {10, 0}));
  EXPECT_THAT(layoutOf(shift), ElementsAre("miner 2,0 S", "tunnel 12,0 W2", "miner 13,0 W", "tunnel 2,1 S2",
                                           "belt 10,1 S", "belt 1,3 W"));
}

TEST_F(Sandbox, ALooseSelectionIsCroppedToWhatItHolds) {
  put({MachineKind::Silo, {4, 5}});
  put({MachineKind::Tunnel, {4, 8}, Facing::East, 3});
  EXPECT_EQ(cropped(everything()), copyArea(shift.factory(), {{3, 4}, {7, 8}}));
}

TEST_F(Sandbox, ABlueprintKeepsItsItemsUnderAnotherCatalog) {
  const auto other = testLevel("", R"(<catalog><item id="acorn"/></catalog>)");
  const Catalog& larger = *other->catalog;
  const Blueprint stored{3,
                         1,
                         {{MachineKind::Node, {0, 0}, Facing::North, 0, larger.findItem("coal")}},
                         {{.at = {1, 0}, .deposit = larger.findItem("acorn")}}};
  const ScratchFolder folder;
  writeBlueprint(stored, larger, folder / "plan");
  const Blueprint read = readBlueprint(folder / "plan", shift.factory().catalog());
  EXPECT_EQ(read.machines.at(0).item, coal);
  EXPECT_THAT(read.tiles, IsEmpty());
}

TEST_F(Sandbox, DeliveriesAreAnnouncedAtDoorsThatComeAndGo) {
  shift.tick();
  put({.kind = MachineKind::Node, .at = {16, 0}, .item = coal});
  put({MachineKind::Belt, {17, 0}, Facing::East});
  edit(FloorEdit::outtake({{18, 0}}));
  runTicks(shift, 10 * ticksPerSecond);
  const std::int64_t delivered = shift.factory().ledger().delivered[coal];
  EXPECT_GT(delivered, 0);
  edit(FloorEdit::resize(18, 18));
  runTicks(shift, 5 * ticksPerSecond);
  EXPECT_EQ(eventsOf(shift, Event::Kind::Delivered).size(), delivered);
}

TEST_F(Sandbox, TheCharacterWalksRoundAWallBuiltAcrossItsWay) {
  shift.perform(Action::walkTo({0, 10}));
  edit(FloorEdit::wall({{4, 5}, {4, 15}}));
  runTicks(shift, 5 * ticksPerSecond);
  EXPECT_EQ(shift.player().tile(), (TilePos{0, 10}));
}

TEST_F(Sandbox, ProductionIsGraphedInBoundedSpace) {
  put({.kind = MachineKind::Node, .at = {0, 0}, .item = coal});
  put({MachineKind::Belt, {1, 0}, Facing::East});
  edit(FloorEdit::outtake({{2, 0}}));
  shift.simulate(20 * 60 * ticksPerSecond, false);
  using Span = ProductionHistory::Span;
  EXPECT_EQ(shift.production().graph(coal, Span::TenMinutes).size(), ProductionHistory::pointsPerSpan);
  EXPECT_EQ(shift.production().graph(coal, Span::Hour).size(), 20);
  EXPECT_FLOAT_EQ(shift.production().average(coal, Span::Minute).made, 30);
  EXPECT_FLOAT_EQ(shift.production().graph(coal, Span::Hour).back().used, 30);
  EXPECT_THAT(shift.production().activeItems(Span::Minute), ElementsAre(coal));
}

FloorEdit randomEdit(const Shift& shift, std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
  const TilePos at{below(14) - 1, below(14) - 1};
  const TileRect area{at, {at.x + below(4), at.y + below(4)}};
  const auto item = static_cast<ItemId>(below(5));
  switch (below(12)) {
  case 0: return FloorEdit::erase(area);
  case 1: return below(8) == 0 ? FloorEdit::clearAll() : FloorEdit::eraseAll(area);
  case 2: return FloorEdit::wall(area);
  case 3:
  case 4: return FloorEdit::deposit(area, item);
  case 5: return FloorEdit::intake({at, {item}, 30});
  case 6: return FloorEdit::outtake({at, {item}});
  case 7: return FloorEdit::resize(8 + below(8), 8 + at.x / 2);
  case 8: return FloorEdit::setPower(below(2) == 0);
  default:
    return FloorEdit::paste(rotated(copyArea(shift.factory(), TileRect::around({below(12), 5}, 3))), at);
  }
}

TEST(SandboxUndo, RetracesAnyRunOfEdits) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    Shift shift(sharedLevel(
        levelWith(R"(<worker at="3,3" facing="east" job="slicer"/><rack at="11,7" machine="arm" count="1"/>)",
                  R"(<machines><belt path="9,1 11,1" fixed="true"/></machines>)")));
    const auto layout = [&] {
      const Factory& factory = shift.factory();
      return std::tuple(copyArea(factory, factory.bounds()), factory.machinesIn(factory.bounds()),
                        factory.powered(), factory.groundAt({11, 7}));
    };
    std::vector layouts{layout()};
    for (int turn = 0; turn < 250; ++turn) {
      const Action action = randomAction(shift, random);
      const bool retraces = action.verb == Action::Verb::Undo || action.verb == Action::Verb::Redo;
      if (random() % 3 == 0)
        shift.perform(Action::rebuild(randomEdit(shift, random)));
      else if (!retraces && action.verb != Action::Verb::StartLaying)
        shift.perform(action);
      runTicks(shift, 5);
      if (layout() != layouts.back()) layouts.push_back(layout());
    }
    ASSERT_GT(layouts.size(), 30);
    for (std::size_t index = layouts.size() - 1; index-- > 0;) {
      ASSERT_TRUE(shift.perform(Action::undo()).allowed);
      ASSERT_TRUE(layout() == layouts[index]) << "undoing to " << index;
    }
    for (std::size_t index = 1; index < layouts.size(); ++index) {
      ASSERT_TRUE(shift.perform(Action::redo()).allowed);
      ASSERT_TRUE(layout() == layouts[index]) << "redoing to " << index;
    }
  }
}

} // namespace
} // namespace rush
