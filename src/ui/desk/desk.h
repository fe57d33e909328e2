#pragma once

#include "play/course.h"
#include "ui/desk/scenery.h"
#include "ui/desk/screen.h"
#include "ui/floor/floor_view.h"

namespace rush {

struct Desk;
using OnWin = std::function<void(Desk&, const Shift&)>;

/// The ways into screens that the asker does not know, or that need the player's settings or progress.
class Routes {
public:
  virtual ~Routes() = default;

  /// Opens a level, save, replay or pack, or else a card that says what is wrong. A game takes the place of
  /// one that is being played. Returns what that card says, or nothing.
  virtual std::string openFile(const std::filesystem::path& file) = 0;
  /// Opens the screen for its kind of game.
  virtual void openGame(std::shared_ptr<Shift> shift) = 0;
  /// It must not be broken. If a shift of it is half played, the player is asked whether to go on.
  virtual void openLevel(const CoursePlace& place) = 0;
  /// The next level of its course, or else the ending.
  virtual void openAfter(const CoursePlace& place, std::shared_ptr<Shift> won) = 0;
  /// Nothing of it is kept. A win closes it, and goes to `onWin` in place of the result card.
  virtual void playtest(std::shared_ptr<const Level> level, OnWin onWin) = 0;
  /// Of the campaign, or of the installed pack in that folder.
  virtual void openMap(const std::filesystem::path& folder) = 0;
  virtual void openSettings() = 0;
};

/// What a screen acts with. One that needs a setting or the progress is given that when it is made.
struct Desk {
  FloorView& view;
  Scenery& scenery;
  ScreenStack& screens;
  Routes& routes;
  Kit& kit = view.kit;
  Canvas& canvas = view.canvas;
};

} // namespace rush
