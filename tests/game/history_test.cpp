#include "game/play.h"
#include "game/sandbox.h"

namespace rush {
namespace {

TEST(SandboxUndo, BringsBackWhatWasInStorage) {
  Shift shift(sharedLevel(levelWith(R"(<intake at="0,3" item="log"/>)",
                                    R"(<machines><belt path="0,3 2,3"/><storage at="3,3"/></machines>)")));
  runTicks(shift, 20 * ticksPerSecond);
  const std::vector<ItemCount> stored = shift.factory().storedAt({3, 3});
  ASSERT_FALSE(stored.empty());
  for (const Action& removal : {Action::rebuild(FloorEdit::clearAll()), Action::lift({3, 3})}) {
    act(shift, removal);
    for (const Action& action : {Action::undo(), Action::redo(), Action::undo()}) act(shift, action);
    EXPECT_EQ(shift.factory().storedAt({3, 3}), stored);
  }
}

TEST(SandboxUndo, OfALargeAreaTakesRoomByTheRow) {
  const std::unique_ptr<Shift> shift = newSandbox();
  act(*shift, Action::rebuild(FloorEdit::resize(300, 300)));
  act(*shift, Action::rebuild(FloorEdit::deposit(shift->factory().bounds(), itemOf(*shift, "coal"))));
  EXPECT_LT(shift->player().building.bytes(), 300 * 50);
  act(*shift, Action::undo());
  EXPECT_EQ(shift->factory().depositAt({299, 150}), noItem);
}

TEST(SandboxUndo, ForgetsTheOldestOnceItsMemoryIsUsedUp) {
  History history;
  const Change large{.after = {std::vector<Placement>(1'000'000)}};
  for (int changes = 0; changes < 6; ++changes) history.add(large);
  EXPECT_LE(history.bytes(), History::mostBytes);
  int steps = 0;
  for (; history.next(History::Way::Back) != nullptr; ++steps)
    history.retrace(History::Way::Back, [](Patch&, Patch&) {});
  EXPECT_EQ(steps, 3);
}

TEST(SketchUndo, RetracesDrawingOverErasingAndClearingWithoutStartingTheClock) {
  Shift shift(sawLevel());
  const Placement belt{.kind = MachineKind::Belt, .at = {3, 2}, .facing = Facing::East};
  std::vector<std::vector<Placement>> sketches{{}};
  for (const Action& action : {Action::sketch({belt, {.kind = MachineKind::Slicer, .at = {7, 2}}}),
                               Action::sketch({{.kind = MachineKind::Silo, .at = {2, 1}}}),
                               Action::eraseSketch({7, 2}), Action::clearSketch()}) {
    act(shift, action);
    sketches.push_back(shift.sketch().ghosts());
  }
  for (std::size_t step = sketches.size() - 1; step-- > 0;) {
    act(shift, Action::undoSketch());
    EXPECT_EQ(shift.sketch().ghosts(), sketches[step]);
  }
  for (std::size_t step = 1; step < sketches.size(); ++step) {
    act(shift, Action::redoSketch());
    EXPECT_EQ(shift.sketch().ghosts(), sketches[step]);
  }
  EXPECT_EQ(shift.phase(), Phase::Plan);
}

} // namespace
} // namespace rush
