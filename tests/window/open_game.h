#pragma once

#include "app/loop.h"
#include "level/samples.h"
#include "ui/shift/shift_screen.h"

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace rush {

/// The real window on the title screen, with an empty home folder. Game time moves only with frames, so a
/// slow machine changes nothing.
class OpenGame : public testing::Test {
protected:
  OpenGame() { restart(); }
  ~OpenGame() override;
  /// Quits, and starts again with the same home folder.
  void restart();

  Ui& ui() { return loop->ui(); }
  /// One in forty is drawn, and each in which the screen or the shift in sight changes, and the one after.
  void frames(int count = 1);
  /// False if it does not come true within two minutes of play.
  bool until(const std::function<bool()>& holds);

  template <class Kind>
  Kind* onTop() {
    return dynamic_cast<Kind*>(ui().screens.top());
  }
  template <class Kind>
  bool reach() {
    return until([this] { return onTop<Kind>() != nullptr; });
  }

  /// Runs xdotool, and then frames until the game has seen what it did.
  void xdotool(const std::string& arguments);
  void pointAt(TilePos at, float height = 0);
  /// Sends SDL's events, which is quicker than xdotool.
  void tap(SDL_Scancode key);
  void send(SDL_Event event);
  void drop(const std::filesystem::path& file);

  /// Opens a campaign level, past its briefing.
  Shift& play(std::size_t index);
  /// Gives a level of that course a medal and a best run, whose ghost the next shift races.
  void winBefore(const Course& course, std::size_t index);
  /// The shift on top, which stays alive for the test.
  Shift& shiftOnTop();
  /// Which way the character has to go to reach a tile's middle, as a direction on the screen, in tiles.
  Vec wayTo(const Shift& shift, TilePos at);

  ScratchFolder home;
  std::unique_ptr<Loop> loop;

private:
  std::vector<std::shared_ptr<Shift>> kept_;
  int untilDrawn_ = 0;
  std::pair<std::size_t, const Shift*> seen_;
};

} // namespace rush
