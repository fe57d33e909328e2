#include "ui/menus/map_screen.h"
#include "ui/menus/settings_screen.h"
#include "ui/shift/briefing.h"
#include "ui/shift/pause_dialog.h"
#include "ui/shift/result_dialog.h"
#include "window/open_game.h"
#include "window/virtual_pad.h"

#include <SDL.h>

namespace rush {
namespace {

/// The first level is one straight belt, from west to east.
class FirstLevel : public OpenGame {
protected:
  static TilePos rack(const Shift& shift) { return shift.stock().racks().front().at; }
  static TilePos intake(const Shift& shift) { return shift.level().floor.intakes.front().at; }
  static TilePos outtake(const Shift& shift) { return shift.level().floor.outtakes.front().at; }

  /// From the title, with whatever presses the focused button.
  Shift& enter(const std::function<void()>& accept) {
    accept();
    EXPECT_TRUE(reach<MapScreen>());
    accept();
    EXPECT_TRUE(reach<Briefing>());
    accept();
    return shiftOnTop();
  }

  void expectWin(const Shift& shift, const std::function<void()>& accept) {
    ASSERT_TRUE(reach<ResultDialog>());
    ASSERT_EQ(shift.phase(), Phase::Won) << shift.lossReason();
    frames(2);
    accept();
    ASSERT_TRUE(reach<Briefing>());
    accept();
    EXPECT_NE(shiftOnTop().level().id, shift.level().id);
  }

  /// Holds keys until the character is on that column or row.
  void walk(const Shift& shift, const std::string& keys, int TilePos::*axis, int goal) {
    xdotool("keydown " + keys);
    EXPECT_TRUE(until([&] { return shift.player().tile().*axis == goal; }));
    xdotool("keyup " + keys);
  }
};

TEST_F(FirstLevel, IsWonWithKeysAndMouseAndStaysWon) {
  const auto accept = [this] { xdotool("key Return"); };
  const Shift& shift = enter(accept);
  EXPECT_EQ(shift.phase(), Phase::Plan);
  walk(shift, "w+a", &TilePos::x, rack(shift).x + 1);
  xdotool("key e");
  ASSERT_TRUE(until([&] { return !shift.player().slot.empty(); }));

  pointAt(intake(shift));
  xdotool("mousedown 1");
  pointAt(outtake(shift));
  xdotool("mouseup 1");
  xdotool("key f");
  EXPECT_GT(shift.speed(), 1);
  expectWin(shift, accept);

  restart();
  EXPECT_EQ(Course(readPack(campaignFolder())).upNext(ui().progress()), 1U);
}

TEST_F(FirstLevel, IsWonWithKeysAlone) {
  const auto accept = [this] { xdotool("key Return"); };
  const Shift& shift = enter(accept);
  walk(shift, "w+a", &TilePos::x, rack(shift).x + 1);
  xdotool("key e");
  walk(shift, "w+d", &TilePos::y, intake(shift).y);
  walk(shift, "w+a", &TilePos::x, intake(shift).x);
  xdotool("keydown e");
  walk(shift, "s+d", &TilePos::x, outtake(shift).x);
  xdotool("keyup e key f");
  expectWin(shift, accept);
}

TEST_F(FirstLevel, ADragMadeOnTheWayToTheRackIsLaidAfterwards) {
  const Shift& shift = play(0);
  pointAt(rack(shift));
  xdotool("click 1");
  pointAt(intake(shift));
  xdotool("mousedown 1");
  ASSERT_TRUE(shift.player().slot.empty());
  pointAt(outtake(shift));
  xdotool("mouseup 1");
  EXPECT_TRUE(until([&] { return shift.phase() == Phase::Won; }));
}

TEST_F(FirstLevel, IsWonWithThePointerAlone) {
  // Moves down the window until it is on a card or a button, and a little further.
  const auto clickFirstBelow = [this](int x, int y) {
    for (; y < 600 && (xdotool(fmt::format("mousemove {} {}", x, y)), !ui().kit.pointerCovered()); y += 16)
      continue;
    xdotool(fmt::format("mousemove {} {} click 1", x, y + 8));
  };
  clickFirstBelow(160, 180);
  ASSERT_TRUE(reach<MapScreen>());
  xdotool("mousemove 160 220 click 1");
  ASSERT_TRUE(reach<Briefing>());
  xdotool("mousemove 700 500 click 1");
  const Shift& shift = shiftOnTop();
  EXPECT_EQ(shift.phase(), Phase::Plan);

  // At the reel, which stands above its tile.
  pointAt(rack(shift), 0.7F);
  xdotool("click 1");
  ASSERT_TRUE(until([&] { return !shift.player().slot.empty(); }));
  pointAt(intake(shift));
  xdotool("mousedown 1");
  pointAt(outtake(shift));
  xdotool("mouseup 1");
  ASSERT_TRUE(reach<ResultDialog>());
  EXPECT_EQ(shift.result().medal, Medal::Gold);
  xdotool("mousemove 640 378 click 1");
  EXPECT_TRUE(reach<Briefing>());
}

class OnAGamepad : public FirstLevel {
protected:
  OnAGamepad() { frames(4); }

  void set(SDL_GameControllerButton button, bool down) {
    pad_->set(button, down);
    frames(3);
  }
  void press(SDL_GameControllerButton button) {
    set(button, true);
    set(button, false);
  }
  void tilt(Vec way) {
    pad_->tilt(SDL_CONTROLLER_AXIS_LEFTX, way.x);
    pad_->tilt(SDL_CONTROLLER_AXIS_LEFTY, way.y);
  }
  void steerTo(const Shift& shift, TilePos at) {
    EXPECT_TRUE(until([&] {
      const Vec way = wayTo(shift, at);
      tilt(way * (1 / std::max(way.length(), 0.01F)));
      return way.length() < 0.4F;
    }));
    tilt({});
    frames(6);
  }
  void unplug() { pad_.reset(); }

private:
  std::optional<VirtualPad> pad_{std::in_place};
};

TEST_F(OnAGamepad, TheFirstLevelIsWon) {
  const auto accept = [this] { press(SDL_CONTROLLER_BUTTON_A); };
  const Shift& shift = enter(accept);
  EXPECT_EQ(ui().kit.manner().device, Device::Gamepad);
  steerTo(shift, step(rack(shift), Facing::East));
  accept();
  ASSERT_FALSE(shift.player().slot.empty());
  steerTo(shift, {rack(shift).x + 1, intake(shift).y});
  steerTo(shift, intake(shift));
  set(SDL_CONTROLLER_BUTTON_A, true);
  steerTo(shift, outtake(shift));
  set(SDL_CONTROLLER_BUTTON_A, false);
  expectWin(shift, accept);
}

TEST_F(OnAGamepad, SettingsAreChangedFromThePauseMenu) {
  play(0);
  press(SDL_CONTROLLER_BUTTON_A);
  press(SDL_CONTROLLER_BUTTON_START);
  // Up wraps round to the end of the menu.
  for (int row = 0; row < 2; ++row) press(SDL_CONTROLLER_BUTTON_DPAD_UP);
  press(SDL_CONTROLLER_BUTTON_A);
  ASSERT_TRUE(onTop<SettingsScreen>());
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  press(SDL_CONTROLLER_BUTTON_A);
  EXPECT_TRUE(ui().settings.relaxed);

  for (int tab = 0; tab < 2; ++tab) press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  press(SDL_CONTROLLER_BUTTON_A);
  press(SDL_CONTROLLER_BUTTON_X);
  ASSERT_TRUE(onTop<MessageDialog>());
  press(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(ui().settings.bindings[Control::WalkUp].pad, SDL_CONTROLLER_BUTTON_X);
  for (int card = 0; card < 2; ++card) press(SDL_CONTROLLER_BUTTON_B);
  EXPECT_TRUE(onTop<ShiftScreen>());
}

TEST_F(OnAGamepad, UnpluggingPausesAndBringsBackTheKeys) {
  const Shift& shift = play(0);
  tilt({0, -1});
  ASSERT_TRUE(until([&] { return shift.phase() == Phase::Building; }));
  unplug();
  ASSERT_TRUE(reach<PauseDialog>());
  EXPECT_EQ(ui().kit.manner().device, Device::Keyboard);
  EXPECT_EQ(ui().kit.input().walk(), Vec{});
}

} // namespace
} // namespace rush
