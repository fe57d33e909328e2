#include "ui/editor/editor_screen.h"
#include "ui/menus/map_screen.h"
#include "ui/saves/saves_dialog.h"
#include "window/open_sandbox.h"

namespace rush {
namespace {

using SecondThoughts = OpenSandbox;

TEST_F(SecondThoughts, TheMapOffersToGoOnWithAHalfPlayedShiftOrToStartAgain) {
  ui().openMap(campaignFolder());
  frames(2);
  Shift& shift = play(0);
  shift.perform(Action::take(shift.stock().racks().front().at));
  ASSERT_TRUE(until([&] { return !shift.player().slot.empty(); }));
  ui().screens.pop();
  frames(3);
  ASSERT_TRUE(onTop<MapScreen>());

  tap(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(onTop<MessageDialog>());
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(shiftOnTop().elapsed(), shift.elapsed());
  ui().screens.pop();
  frames(3);
  taps({SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(shiftOnTop().phase(), Phase::Plan);
}

TEST_F(SecondThoughts, AClearedFloorIsAmongTheEarlierVersions) {
  Shift& shift = openNew();
  shift.perform(Action::rebuild(FloorEdit::wall({{1, 1}, {9, 4}})));
  frames(2);
  shift.perform(Action::rebuild(FloorEdit::clearAll()));
  frames(2);
  restart();
  ui().screens.open<SavesDialog>(SavesDialog::EarlierVersions);
  frames(2);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(sandboxOnTop().factory().groundAt({5, 2}), Ground::Wall);
}

TEST_F(SecondThoughts, ASketchIsUndoneAndRedoneAndItsPaletteSteppedThrough) {
  const Shift& shift = play(1);
  const TilePos at = shift.player().tile();
  taps({SDL_SCANCODE_G, SDL_SCANCODE_E});
  ASSERT_NE(shift.sketch().ghostAt(at), nullptr);
  EXPECT_EQ(shift.sketch().ghostAt(at)->kind, MachineKind::Belt);
  tap(SDL_SCANCODE_Z);
  EXPECT_EQ(shift.sketch().ghostAt(at), nullptr);
  tap(SDL_SCANCODE_Y);
  EXPECT_NE(shift.sketch().ghostAt(at), nullptr);
  taps({SDL_SCANCODE_C, SDL_SCANCODE_E});
  EXPECT_NE(shift.sketch().ghostAt(at)->kind, MachineKind::Belt);
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(onTop<ShiftScreen>());
  EXPECT_EQ(shift.phase(), Phase::Plan);
}

TEST_F(SecondThoughts, ARobotTurnsToTheBeltInTheEditorToo) {
  openEditor(ui().desk,
             home.write("level.xml", levelWith("", R"(<machines><belt path="3,3 8,3"/></machines>)")));
  std::optional<Box> slicer;
  ui().kit.onNamed = [&](std::string_view name, Box box) {
    if (name == "Slicer") slicer = box;
  };
  ASSERT_TRUE(until([&] { return slicer.has_value(); }));
  ui().kit.onNamed = {};
  const Pixel button = ui().view.pixelOf(slicer.value().middle());
  xdotool(fmt::format("mousemove {:.0f} {:.0f} click 1", button.x, button.y));
  click({5, 4});
  EXPECT_EQ(ui().scenery.world.shift->factory().machineAt({5, 4}),
            (Placement{MachineKind::Slicer, {5, 4}, Facing::North}));
}

} // namespace

} // namespace rush
