#include "ui/open_file.h"
#include "ui/screens/pause_dialog.h"
#include "ui/screens/rebind_dialog.h"
#include "ui/screens/result_dialog.h"
#include "window/open_game.h"

#include <gmock/gmock.h>

namespace rush {
namespace {

using Comfort = OpenGame;

TEST_F(Comfort, LosingTheFocusPausesAndTheCharacterDoesNotWalkOn) {
  const Shift& shift = play(0);
  send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W}}});
  ASSERT_TRUE(until([&] { return shift.characterPose().doing == Doing::Walking; }));
  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  ASSERT_TRUE(reach<PauseDialog>());
  const Tick pausedAt = shift.elapsed();
  frames(30);
  EXPECT_EQ(shift.elapsed(), pausedAt);
  tap(SDL_SCANCODE_ESCAPE);
  frames(12);
  EXPECT_GT(shift.elapsed(), pausedAt);
  EXPECT_EQ(shift.characterPose().doing, Doing::Standing);
}

TEST_F(Comfort, APausedGameStopsDrawingUntilItIsTouched) {
  play(0);
  tap(SDL_SCANCODE_ESCAPE);
  ASSERT_TRUE(until([&] { return ui().resting(); }));
  EXPECT_FALSE(loop->draw());
  tap(SDL_SCANCODE_DOWN);
  EXPECT_TRUE(loop->draw());
}

TEST_F(Comfort, AWrongLevelGetsACardWithItsErrors) {
  openFile(ui(), home.write("wrong.xml", "<level format='1' name='{}%s'>\n<flor/></level>"));
  ASSERT_TRUE(reach<MessageDialog>());
  frames(10);
  EXPECT_THAT(onTop<MessageDialog>()->text(), testing::HasSubstr("wrong.xml:2:1: error:"));
}

TEST_F(Comfort, AClashingKeyIsSwappedOnRequestAndKept) {
  ui().screens.open<RebindDialog>(Control::Rotate, BindingSlot::Key);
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
  shift.setSpeed(64);
  ASSERT_TRUE(reach<ResultDialog>());
  EXPECT_EQ(shift.phase(), Phase::Lost);
  tap(SDL_SCANCODE_R);
  EXPECT_EQ(shiftOnTop().phase(), Phase::Plan);
  EXPECT_EQ(shiftOnTop().sketch().ghosts(), shift.sketch().ghosts());
}

} // namespace
} // namespace rush
