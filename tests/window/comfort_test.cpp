#include "plan/autopilot.h"
#include "plan/help.h"
#include "ui/editor/problem_dialog.h"
#include "ui/menus/rebind_dialog.h"
#include "ui/menus/title_screen.h"
#include "ui/shift/ending_screen.h"
#include "ui/shift/pause_dialog.h"
#include "ui/shift/result_dialog.h"
#include "window/open_game.h"

#include <gmock/gmock.h>

namespace rush {
namespace {

using Comfort = OpenGame;

TEST_F(Comfort, LosingTheFocusPausesAndTheCharacterDoesNotWalkOn) {
  const Shift& shift = play(0);
  send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W}}});
  ASSERT_TRUE(until([&] { return shift.poseOf().doing == Doing::Walking; }));
  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  ASSERT_TRUE(reach<PauseDialog>());
  const Tick pausedAt = shift.elapsed();
  frames(30);
  EXPECT_EQ(shift.elapsed(), pausedAt);
  tap(SDL_SCANCODE_ESCAPE);
  frames(12);
  EXPECT_GT(shift.elapsed(), pausedAt);
  EXPECT_EQ(shift.poseOf().doing, Doing::Standing);
}

TEST_F(Comfort, APausedGameStopsDrawingUntilItIsTouched) {
  play(0);
  tap(SDL_SCANCODE_ESCAPE);
  ASSERT_TRUE(until([&] { return ui().kit.resting(); }));
  EXPECT_FALSE(loop->draw());
  tap(SDL_SCANCODE_DOWN);
  EXPECT_TRUE(loop->draw());
}

TEST_F(Comfort, AWrongLevelGetsACardWithItsErrors) {
  ui().openFile(home.write("wrong.xml", "<level format='1' name='{}%s'>\n<flor/></level>"));
  ASSERT_TRUE(reach<ProblemDialog>());
  frames(10);
  EXPECT_THAT(textOf(onTop<ProblemDialog>()->problems()), testing::HasSubstr("wrong.xml:2:1: error:"));
}

TEST_F(Comfort, AClashingKeyIsSwappedOnRequestAndKept) {
  ui().screens.open<RebindDialog>(ui().settings.bindings, Control::Rotate, BindingSlot::Key);
  frames(2);
  tap(SDL_SCANCODE_Q);
  ASSERT_TRUE(onTop<MessageDialog>());
  EXPECT_EQ(ui().settings.bindings, Bindings{});
  tap(SDL_SCANCODE_RETURN);
  restart();
  EXPECT_EQ(ui().settings.bindings[Control::Rotate].key, SDL_SCANCODE_Q);
  EXPECT_EQ(ui().settings.bindings[Control::Lift].key, SDL_SCANCODE_R);
}

TEST_F(Comfort, SketchingIsFreeAndARetryKeepsIt) {
  Shift& shift = play(0);
  for (const SDL_Scancode key : {SDL_SCANCODE_G, SDL_SCANCODE_W, SDL_SCANCODE_E, SDL_SCANCODE_G}) tap(key);
  EXPECT_EQ(shift.sketch().ghosts().size(), 1U);
  EXPECT_EQ(shift.phase(), Phase::Plan);

  shift.perform(Action::begin());
  shift.perform(Action::setSpeed(64));
  ASSERT_TRUE(reach<ResultDialog>());
  EXPECT_EQ(shift.phase(), Phase::Lost);
  tap(SDL_SCANCODE_R);
  EXPECT_EQ(shiftOnTop().phase(), Phase::Plan);
  EXPECT_EQ(shiftOnTop().sketch().ghosts(), shift.sketch().ghosts());
}

TEST_F(Comfort, AGhostTurnsWithTheMachineHeldOverIt) {
  Shift& shift = play(1);
  const Placement ghost{.kind = MachineKind::Slicer, .at = {5, 4}, .facing = Facing::West};
  shift.perform(Action::sketch({ghost}));
  shift.perform(Action::take(shift.stock().stockedRack(ghost)->at));
  ASSERT_TRUE(until([&] { return !shift.player().slot.empty(); }));
  pointAt(ghost.at);
  xdotool("click 3");
  xdotool("click 1");
  ASSERT_TRUE(until([&] { return shift.player().slot.empty(); }));
  EXPECT_EQ(shift.factory().machineAt(ghost.at).value_or(ghost).facing, Facing::North);
}

TEST_F(Comfort, ANewOrderEndsFastForward) {
  play(10);
  ShiftScreen& page = *onTop<ShiftScreen>();
  page.play(watchAutopilot(page.shift()->sharedLevel()));
  page.shift()->perform(Action::setSpeed(Action::fastestSpeed));
  ASSERT_TRUE(until([&] { return page.shift()->orderProgress().index == 1; }));
  EXPECT_EQ(page.shift()->speed(), 1);
}

TEST_F(Comfort, AShiftThatHasNotBegunRestsInTheBackground) {
  play(0);
  frames(90);
  EXPECT_FALSE(ui().kit.resting());
  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  EXPECT_TRUE(until([&] { return ui().kit.resting(); }));
}

TEST_F(Comfort, DamagedSettingsAndProgressAreSetAside) {
  const std::array files{home.write("config/rushorder/settings.xml", "<sett"),
                         home.write("data/rushorder/progress/levels.progress", "<sett")};
  restart();
  EXPECT_EQ(play(0).phase(), Phase::Plan);
  for (const std::filesystem::path& file : files) {
    const std::filesystem::directory_iterator folder(file.parent_path());
    EXPECT_TRUE(std::any_of(begin(folder), end(folder), [&](const std::filesystem::directory_entry& entry) {
      return entry.path() != file && entry.is_regular_file() && entry.file_size() == 5;
    })) << file;
  }
}

TEST_F(Comfort, TheLastLevelLeadsToTheEndingAndThenBackToTheTitle) {
  const Course course(readPack(campaignFolder()));
  play(course.size() - 1);
  ShiftScreen& page = *onTop<ShiftScreen>();
  page.play(watchAutopilot(page.shift()->sharedLevel()));
  while (!page.shift()->over()) page.shift()->tick();
  ASSERT_TRUE(reach<ResultDialog>());
  frames(2);
  tap(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(onTop<EndingScreen>());
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(onTop<TitleScreen>());
}

} // namespace
} // namespace rush
