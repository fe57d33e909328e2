#include "level/starter.h"
#include "ui/book/recipe_book.h"
#include "ui/kit/key_caps.h"
#include "ui/menus/title_screen.h"
#include "ui/sandbox/blueprint_dialog.h"
#include "ui/sandbox/sandbox_chooser.h"
#include "ui/sandbox/sandbox_menu.h"
#include "ui/shift/briefing.h"
#include "window/hands.h"
#include "window/open_sandbox.h"

namespace rush {
namespace {

class InTheSandbox : public OpenSandbox {
protected:
  static Blueprint layoutOf(const Shift& shift) {
    return copyArea(shift.factory(), shift.factory().bounds());
  }

  /// A miner on its deposit at 4,8, and a belt that leads east from it.
  static void buildMine(Shift& shift) {
    shift.perform(
        Action::rebuild(FloorEdit::deposit({{4, 8}, {4, 8}}, shift.factory().catalog().findItem("coal"))));
    shift.perform(Action::build(
        {{MachineKind::Miner, {4, 8}, Facing::East}, {MachineKind::Belt, {5, 8}, Facing::East}}));
  }
};

TEST_F(InTheSandbox, AFactoryIsBuiltLeftAndContinuedExactly) {
  xdotool("key Down");
  xdotool("key Return");
  ASSERT_TRUE(reach<SandboxChooser>());
  xdotool("key Return");
  const Shift& shift = sandboxOnTop();
  const Factory& factory = shift.factory();
  ASSERT_EQ(factory.bounds().last, (TilePos{19, 19}));

  xdotool("key 8");
  drag({4, 7}, {5, 8});
  xdotool("key 6");
  click({5, 8});
  xdotool("key 1");
  drag({6, 8}, {12, 8});
  for (int presses = 0; presses < 3; ++presses) xdotool("key 3");
  click({8, 7});
  for (int presses = 0; presses < 2; ++presses) xdotool("key 5");
  click({13, 8});
  xdotool("key 9");
  drag({6, 12}, {12, 12});
  xdotool("key 1");
  xdotool("key f");
  ASSERT_TRUE(until([&] { return factory.ledger().stored >= 2; }));
  EXPECT_EQ(factory.readoutAt({13, 8}).contents.at(0).item, factory.catalog().findItem("iron"));
  EXPECT_EQ(factory.groundAt({9, 12}), Ground::Wall);
  EXPECT_GT(factory.itemsInTransit(), 0);

  xdotool("key h");
  restart();
  xdotool("key Return");
  const Shift& continued = sandboxOnTop();
  EXPECT_TRUE(continued.paused());
  EXPECT_EQ(continued.factory().checksum(), factory.checksum());
  EXPECT_TRUE(stateOf(continued) == stateOf(shift));

  // Leaving through the menu does not halt it.
  taps({SDL_SCANCODE_H, SDL_SCANCODE_P});
  ASSERT_TRUE(onTop<SandboxMenu>());
  restart();
  tap(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(sandboxOnTop().paused());
  EXPECT_EQ(sandboxAutosaveShelf().list().size(), 1);
}

TEST_F(InTheSandbox, AnAreaIsCopiedTurnedPastedKeptAndUndone) {
  Shift& shift = openNew();
  const Factory& factory = shift.factory();
  buildMine(shift);
  const Blueprint before = layoutOf(shift);
  tapWithCtrl(SDL_SCANCODE_C);
  drag({3, 7}, {7, 9});
  taps({SDL_SCANCODE_M, SDL_SCANCODE_R});
  pointAt({12, 7});
  EXPECT_EQ(ui().scenery.world.marks.ghosts.size(), 2);
  click({12, 7});
  EXPECT_EQ(factory.machineAt({12, 7}), (Placement{MachineKind::Miner, {12, 7}, Facing::North}));
  EXPECT_EQ(factory.machineAt({12, 6}), (Placement{MachineKind::Belt, {12, 6}, Facing::North}));

  const Blueprint held = onTop<SandboxScreen>()->controls().clipboard();
  taps({SDL_SCANCODE_B, SDL_SCANCODE_RETURN});
  type(" Mine/1 ");
  taps({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_0});
  EXPECT_TRUE(blueprintShelf().has("Mine/1"));
  drag({3, 7}, {7, 9});
  EXPECT_FALSE(factory.machineAt({4, 8}));
  EXPECT_NE(factory.depositAt({4, 8}), noItem);
  tap(SDL_SCANCODE_Z);
  tapWithCtrl(SDL_SCANCODE_Z);
  EXPECT_EQ(layoutOf(shift), before);

  ui().screens.pop();
  openNew();
  taps({SDL_SCANCODE_B, SDL_SCANCODE_RETURN});
  ASSERT_TRUE(onTop<SandboxScreen>());
  EXPECT_EQ(onTop<SandboxScreen>()->controls().clipboard(), held);
}

TEST_F(InTheSandbox, ALevelWithNoOrderOpensAsOneWithItsBriefing) {
  const std::string briefing(200, 'a');
  ui().openFile(home.write("free.xml", levelWith("", "<briefing>" + briefing + "</briefing>")));
  ASSERT_TRUE(reach<MessageDialog>());
  EXPECT_EQ(onTop<MessageDialog>()->text(), briefing);
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(sandboxOnTop().factory().width(), 12);
}

TEST_F(InTheSandbox, APacksLevelWithNoOrderOpensAsOne) {
  home.write("gift/pack.xml", R"(<pack format="1" name="Gift"><chapter name="One">
      <level file="free.xml"/></chapter></pack>)");
  home.write("gift/free.xml", levelWith(""));
  ui().openLevel({std::make_shared<Course>(readPack(home / "gift")), 0});
  frames(2);
  EXPECT_TRUE(onTop<SandboxScreen>());
}

TEST_F(InTheSandbox, AFileThatGainsOrLosesItsOrdersChangesScreen) {
  ui().openFile(home.write("level.xml", levelWith("")));
  sandboxOnTop();
  home.write("level.xml", starterLevel("level.xml"));
  ASSERT_TRUE(reach<Briefing>());
  home.write("level.xml", levelWith(""));
  ASSERT_TRUE(reach<SandboxScreen>());
  ui().screens.pop();
  frames();
  EXPECT_TRUE(onTop<TitleScreen>());
}

TEST_F(InTheSandbox, HintsAreShownAndFollowedWithNoRackAndNoOrder) {
  ui().openFile(home.write("lesson.xml", levelWith(R"(<intake at="4,3" item="log"/><outtake at="6,3"/>)", R"(
      <hint until="take" machine="belt" at="1,1">Take a belt.</hint>
      <hint until="place" machine="belt" at="4,3">Lay it.</hint>
      <hint until="deliver" at="6,3">Wait.</hint>)")));
  const Shift& shift = sandboxOnTop();
  const auto pointsAt = [&](TilePos at) {
    return std::ranges::any_of(ui().scenery.world.marks.tiles, [at](const TileMark& mark) {
      return mark.look == TileMark::Look::Hint && mark.area.first == at;
    });
  };
  EXPECT_TRUE(pointsAt({1, 1}));
  tap(SDL_SCANCODE_1);
  EXPECT_TRUE(pointsAt({4, 3}));
  drag({4, 3}, {6, 3});
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(pointsAt({6, 3}));
  EXPECT_TRUE(until([&] { return shift.hint() == nullptr; }));
}

TEST_F(InTheSandbox, AGamepadHaltsMirrorsAndReachesBlueprintsAndStalls) {
  Shift& shift = openNew();
  SandboxScreen& page = *onTop<SandboxScreen>();
  Hands pad(*loop, shift, Device::Gamepad);
  const auto chooseInMenu = [&](int row) {
    pad.press(Control::Pause);
    while (row-- > 0) pad.press(Control::MenuDown);
    pad.press(Control::Accept);
  };
  chooseInMenu(1);
  EXPECT_TRUE(shift.paused());
  chooseInMenu(1);
  EXPECT_FALSE(shift.paused());
  chooseInMenu(2);
  EXPECT_TRUE(ui().scenery.world.marks.stallOverlay);

  buildMine(shift);
  const Blueprint mine = cropped(layoutOf(shift));
  page.controls().hold(mine);
  pad.press(Control::Configure);
  EXPECT_EQ(page.controls().clipboard(), mirrored(mine));
  chooseInMenu(3);
  EXPECT_TRUE(onTop<BlueprintDialog>());

  for (const ControlInfo& info : allControls())
    EXPECT_TRUE(info.control == Control::FullScreen || capOf(ui().kit, info.control).label != "?") << info.id;
}

TEST_F(InTheSandbox, ThePipetteAndTheBookTakeWhatIsPointedAt) {
  Shift& shift = openNew();
  buildMine(shift);
  pointAt({4, 8});
  xdotool("click 2");
  EXPECT_EQ(shift.player().slot.kind, MachineKind::Miner);
  tap(SDL_SCANCODE_I);
  ASSERT_TRUE(onTop<RecipeBook>());
  EXPECT_EQ(onTop<RecipeBook>()->subject(), RecipeBook::Subject{MachineKind::Miner});
  taps({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
  EXPECT_TRUE(shift.player().slot.empty());
  EXPECT_TRUE(onTop<SandboxScreen>());
}

TEST_F(InTheSandbox, TheFloorIsResizedPoweredAndClearedAndTheMinimapMovesTheCamera) {
  Shift& shift = openNew();
  const Factory& factory = shift.factory();
  buildMine(shift);
  const Blueprint before = layoutOf(shift);
  taps({SDL_SCANCODE_L, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_END});
  type("0");
  taps({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  ASSERT_EQ(factory.bounds().last, (TilePos{199, 19}));

  const Pixel middle = ui().view.pixelOf(Minimap::box(ui().kit).middle());
  xdotool(fmt::format("mousemove {:.0f} {:.0f} mousedown 1", middle.x, middle.y));
  xdotool("mouseup 1");
  until([&] { return ui().view.camera.settled(); });
  EXPECT_LE(tilesApart(ui().view.camera.middle().tile(), {100, 10}), 3);
  EXPECT_FALSE(shift.player().errand.has_value());

  taps({SDL_SCANCODE_L, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(factory.powered());
  taps({SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  ASSERT_TRUE(onTop<MessageDialog>());
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(layoutOf(shift).empty());
  taps({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(layoutOf(shift).empty());
  taps({SDL_SCANCODE_Z, SDL_SCANCODE_Z, SDL_SCANCODE_Z});
  EXPECT_EQ(layoutOf(shift), before);
  EXPECT_FALSE(factory.powered());
}

} // namespace
} // namespace rush
