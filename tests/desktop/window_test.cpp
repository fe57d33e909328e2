#include "desktop/bare_game.h"
#include "game/shift.h"

// Last, because X11's macros break other headers.
#include <X11/Xlib.h>

namespace rush {
namespace {

TEST(OnTheDesktop, TheGameGoesOnAtAnyWindowSize) {
  BareGame game;
  const auto shift = std::make_shared<Shift>(std::make_shared<Level>(goodLevel(levelWith(""))));
  game.screen->onFrame = [&](Desk& desk) { desk.scenery.show(shift, {}); };
  for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High})
    for (const char* size : {"16384 30", "30 32000", "1 1", "300 200"}) {
      game.loop->ui().settings.view.quality = quality;
      game.xdotool(fmt::format("windowsize {} {}", gameWindow(), size));
      game.loop->ui().view.camera.settle();
      EXPECT_TRUE(game.loop->draw()) << size;
    }
  EXPECT_EQ(game.loop->ui().view.camera.viewport().x, 300);
}

TEST(OnTheDesktop, ARestingGameIsRepaintedWhenUncovered) {
  BareGame game;
  Display* display = XOpenDisplay(nullptr);
  const auto cover = XCreateSimpleWindow(display, DefaultRootWindow(display), 450, 250, 50, 50, 0, 0, 0);
  XMapRaised(display, cover);
  XSync(display, False);
  game.catchUp();
  game.rest();
  EXPECT_FALSE(game.loop->draw());
  XDestroyWindow(display, cover);
  XCloseDisplay(display);
  game.catchUp();
  EXPECT_TRUE(game.loop->draw());
}

TEST(OnTheDesktop, TheScreenSaverIsHeldOffOnlyWhileSomeoneWatches) {
  BareGame game;
  const auto moving = [](Desk& desk) { desk.kit.wake(); };
  game.screen->onFrame = moving;
  game.rest();
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());

  game.loop->update(3600);
  game.catchUp();
  EXPECT_TRUE(SDL_IsScreenSaverEnabled()) << "left alone";
  game.xdotool("key w");
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());

  game.screen->onFrame = [](Desk&) {};
  game.rest();
  EXPECT_TRUE(SDL_IsScreenSaverEnabled()) << "paused";

  game.screen->onFrame = moving;
  game.xdotool("windowunmap " + gameWindow());
  EXPECT_TRUE(SDL_IsScreenSaverEnabled()) << "minimised";
}

TEST(OnTheDesktop, TheWindowHasAnIcon) {
  const BareGame game;
  EXPECT_THAT(printedBy("xprop -f _NET_WM_ICON 32c ' = $0 by $1' _NET_WM_ICON -id " + gameWindow()),
              testing::HasSubstr("= 128 by 128"));
}

} // namespace
} // namespace rush
