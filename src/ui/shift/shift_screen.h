#pragma once

#include "ui/desk/desk.h"
#include "ui/floor/camera_controls.h"
#include "ui/hud/hint_bubble.h"
#include "ui/hud/hud.h"
#include "ui/hud/live_reload.h"
#include "ui/saves/autosaving.h"
#include "ui/settings/settings.h"
#include "ui/tools/floor_controls.h"
#include "ui/tools/sketch_controls.h"

namespace rush {

/// Playing one level, from its briefing to its result, with any retries.
class ShiftScreen : public Screen {
public:
  /// A win goes to `onWin`, if there is one, in place of the result card.
  ShiftScreen(Playthrough game, Settings& settings, OnWin onWin = {})
      : game_(std::make_shared<Playthrough>(std::move(game))), settings_(settings), onWin_(std::move(onWin)),
        briefed_(game_->playtest()) {}

  void act(Desk& desk) override;
  void advance(Desk& desk) override;
  void draw(FloorView& view) override;
  void widgets(Desk& desk) override;
  void leave(Desk& desk) override;

  const Playthrough& game() const { return *game_; }
  const std::shared_ptr<Shift>& shift() const { return game_->shift(); }
  /// Goes on with another shift of this level, and keeps the camera.
  void play(std::shared_ptr<Shift> shift);
  /// From the start, in the mode that the settings ask for, with this layout as the sketch.
  void retry();
  /// Switches the deadline off, for retries and later shifts.
  void relax() { settings_.relaxed = true; }
  void startSketching();
  void openBriefing(Desk& desk, bool atRecipes = false) const;
  /// Starts again whenever the level's file is saved.
  void followFile() { reload_.emplace(shift()->sharedLevel()); }

private:
  /// What starts afresh with each shift.
  struct Attempt {
    FloorControls controls;
    Hud hud;
    std::optional<SketchControls> sketching;
    bool started = false;
    float overFor = 0;
    float fastHeldFor = 0;
    HintBubble hint;
  };

  void startAttempt();
  void command(Desk& desk, Control control);
  void drawTools(Desk& desk);
  void drawState(Kit& kit) const;
  void followReload(Desk& desk);
  void showFloor(Desk& desk, bool opening, bool held);
  void finish(Desk& desk);

  std::shared_ptr<Playthrough> game_;
  Settings& settings_;
  OnWin onWin_;
  Attempt attempt_{FloorControls(Actor(shift()))};
  CameraControls camera_;
  SaveWatch saveWatch_;
  std::optional<LiveReload> reload_;

  float pointerIdle_ = 3;
  bool briefed_;
  bool keepCamera_ = false;
  bool playing_ = false; ///< it is in front, and the shift is not over
  bool besideCard_ = false;
};

} // namespace rush
