#pragma once

#include "app/loop.h"
#include "desktop/programs.h"
#include "level/samples.h"

#include <SDL.h>

namespace rush {

/// A screen that does what a test tells it to.
struct Puppet : Screen {
  void widgets(Desk& desk) override { onFrame(desk); }
  void leave(Desk& /*desk*/) override { onLeave(); }

  std::function<void(Desk&)> onFrame = [](Desk&) {};
  std::function<void()> onLeave = [] {};
};

/// The real loop in a small window, with an empty home folder and one puppet for a screen.
class BareGame {
public:
  BareGame() {
    setenv("XDG_DATA_HOME", (home_ / "data").c_str(), 1);
    setenv("XDG_CONFIG_HOME", (home_ / "config").c_str(), 1);
    loop.emplace(WindowOptions{.width = 320, .height = 200, .vsync = false});
    auto puppet = std::make_unique<Puppet>();
    screen = puppet.get();
    loop->ui().screens.push(std::move(puppet));
    xdotool("mousemove 0 0");
  }

  /// Runs xdotool, and then frames until the game has seen what it did.
  void xdotool(const std::string& arguments) {
    printedBy("xdotool " + arguments + " getmouselocation");
    catchUp();
  }
  void catchUp() {
    // Asking the server something means that it has sent all that came before.
    SDL_WarpMouseGlobal(0, 0);
    for (int frame = 0; frame < 12; ++frame) loop->update(1.F / 60);
  }
  void rest() {
    for (int frame = 0; frame < 8; ++frame) loop->update(0.25F);
  }

  std::optional<Loop> loop;
  Puppet* screen = nullptr;

private:
  ScratchFolder home_;
};

/// The id of the game's window, in this program or another, once it shows.
inline std::string gameWindow() {
  return std::to_string(std::stoul(printedBy("xdotool search --sync --onlyvisible --name '^Rush Order$'")));
}

} // namespace rush
