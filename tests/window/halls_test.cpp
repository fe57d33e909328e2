#include "game/appearances.h"
#include "plan/autopilot.h"
#include "store/replay_file.h"
#include "ui/book/item_picker.h"
#include "ui/book/recipe_book.h"
#include "ui/shift/briefing.h"
#include "ui/shift/result_dialog.h"
#include "ui/shift/watch_screen.h"
#include "window/open_game.h"

namespace rush {
namespace {

class LockKeepers : public OpenGame {
protected:
  static constexpr auto file = SOURCE_DIR "/levels/examples/lock-keepers.xml";

  Shift& open() {
    ui().openFile(file);
    EXPECT_TRUE(reach<Briefing>());
    tap(SDL_SCANCODE_RETURN);
    Shift& shift = shiftOnTop();
    ui().view.camera.frameWhole();
    ui().view.camera.settle();
    frames(2);
    return shift;
  }
  const std::vector<std::size_t>& talking() { return ui().scenery.world.marks.talking; }

  /// At that share of its width.
  void clickOn(std::string_view name, float across = 0.5F) {
    std::optional<Box> found;
    ui().kit.onNamed = [&](std::string_view text, Box box) { found = text == name ? box : found; };
    frames();
    ui().kit.onNamed = nullptr;
    ASSERT_TRUE(found) << name;
    const Pixel at = ui().view.pixelOf({found->x + found->width * across, found->middle().y});
    xdotool(fmt::format("mousemove {} {}", static_cast<int>(at.x), static_cast<int>(at.y)));
    xdotool("mousedown 1");
    xdotool("mouseup 1");
  }
};

TEST_F(LockKeepers, AClickTalksToAPersonOrFlipsASwitchAndAStorageTakesALimit) {
  const Shift& shift = open();
  pointAt({5, 2}, 0.8F);
  xdotool("click 1");
  EXPECT_THAT(talking(), testing::ElementsAre(*shift.level().cast.find("dot")));
  EXPECT_EQ(shift.phase(), Phase::Plan);
  pointAt({13, 6}, 0.2F);
  xdotool("click 1");
  EXPECT_TRUE(until([&] { return shift.factory().machineAt({13, 6})->tuning.way != Way::Ahead; }));
  ui().view.camera.frameWhole();
  ui().view.camera.settle();
  pointAt({2, 2}, 0.2F);
  tap(static_cast<SDL_Scancode>((*ui().kit.manner().bindings)[Control::Configure].key));
  ASSERT_TRUE(reach<ItemPicker>());
  tap(SDL_SCANCODE_RIGHT);
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(until([&] { return shift.factory().machineAt({2, 2})->tuning.limit == 50; }));
}

TEST_F(LockKeepers, ARecipeIsPinnedAndTheClosingSceneComesBeforeTheResult) {
  Shift& shift = open();
  openRecipeBook(ui().desk, shift);
  ASSERT_TRUE(reach<RecipeBook>());
  frames(30);
  clickOn("Pin");
  EXPECT_EQ(ui().view.pinned.item, "plank");
  tap(SDL_SCANCODE_ESCAPE);
  shift.setPilot(std::make_shared<Autopilot>());
  while (!shift.over()) shift.tick();
  for (const Remark& remark : shift.level().cast.closing) {
    ASSERT_TRUE(until([&] { return talking() == std::vector{remark.person}; }));
    EXPECT_TRUE(onTop<ShiftScreen>());
    tap(SDL_SCANCODE_RETURN);
  }
  EXPECT_TRUE(reach<ResultDialog>());
}

TEST_F(LockKeepers, ItsReplayIsScrubbedEitherWay) {
  const auto played = watchAutopilot(openLevel(file));
  while (!played->over()) played->tick();
  writeReplay(*replayOf(*played), home / "won.replay");
  ui().openFile(home / "won.replay");
  ASSERT_TRUE(reach<WatchScreen>());
  const auto seconds = [&] { return onTop<WatchScreen>()->shift().elapsed() / ticksPerSecond; };
  clickOn("Timeline", 0.7F);
  EXPECT_GT(seconds(), 35);
  clickOn("Timeline", 0.1F);
  EXPECT_LT(seconds(), 15);
}

} // namespace
} // namespace rush
