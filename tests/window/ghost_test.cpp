#include "ui/shift/pause_dialog.h"
#include "window/open_game.h"

namespace rush {
namespace {

class RacingAGhost : public OpenGame {
protected:
  /// Nothing but the game holds on to the shift or its ghost.
  void pauseBesideTheGhost() {
    const auto course = std::make_shared<Course>(readPack(campaignFolder()));
    winBefore(*course, 0);
    ui().openLevel({course, 0});
    frames(3);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_W);
    ASSERT_TRUE(until([this] { return !ui().scenery.world.marks.rivals.empty(); }));
    tap(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(onTop<PauseDialog>());
  }
};

TEST_F(RacingAGhost, StartingAgainDrawsOn) {
  pauseBesideTheGhost();
  for (int entry = 0; entry < 3; ++entry) tap(SDL_SCANCODE_DOWN);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(shiftOnTop().phase(), Phase::Plan);
}

TEST_F(RacingAGhost, LeavingDrawsOn) {
  pauseBesideTheGhost();
  tap(SDL_SCANCODE_UP);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(ui().scenery.world.marks.rivals.empty());
  EXPECT_FALSE(onTop<ShiftScreen>() || onTop<PauseDialog>());
}

} // namespace
} // namespace rush
