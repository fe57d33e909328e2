#pragma once

#include "ui/desk/desk.h"
#include "ui/floor/camera_controls.h"
#include "ui/hud/hint_bubble.h"
#include "ui/hud/hud.h"
#include "ui/hud/live_reload.h"
#include "ui/hud/minimap.h"
#include "ui/saves/autosaving.h"
#include "ui/settings/settings.h"
#include "ui/shift/advice_marks.h"
#include "ui/tools/crew.h"
#include "ui/tools/shift_controls.h"

namespace rush {

/// Playing one level, from its briefing to its result, with any retries.
class ShiftScreen : public Screen {
public:
  /// A win goes to `onWin`, if there is one, in place of the result card.
  ShiftScreen(Playthrough game, Settings& settings, Seating& seating, OnWin onWin = {})
      : game_(std::make_shared<Playthrough>(std::move(game))), settings_(settings), seating_(seating),
        onWin_(std::move(onWin)), briefed_(game_->playtest()) {}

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
  /// For the player who paused.
  void startSketching();
  Roster& roster() { return attempt_.crew.roster(); }
  void showAdvice(const Advice& advice) { attempt_.advice.show(advice, shift()->factory()); }
  void openBriefing(Desk& desk, bool atRecipes = false) const;
  /// Starts again whenever the level's file is saved.
  void followFile() { reload_.emplace(shift()->sharedLevel()); }

private:
  /// What starts afresh with each shift.
  struct Attempt {
    Crew<ShiftControls> crew;
    Hud hud;
    Minimap minimap;
    bool started = false;
    float overFor = 0;
    float fastHeldFor = 0;
    HintBubble hint;
    AdviceMarks advice;
  };

  void startAttempt();
  void command(Desk& desk, ShiftControls& player, Control control);
  /// The clock waits only for someone who sketches alone.
  bool sketchingAlone() { return !attempt_.crew.several() && attempt_.crew.controlsOf().sketching(); }
  void drawTools(Desk& desk);
  void drawState(Kit& kit);
  void followReload(Desk& desk);
  void showFloor(Desk& desk, bool opening, bool held);
  void finish(Desk& desk);

  std::shared_ptr<Playthrough> game_;
  Settings& settings_;
  Seating& seating_;
  OnWin onWin_;
  Attempt attempt_{{seating_, shift()}};
  CameraControls camera_;
  SaveWatch saveWatch_;
  std::optional<LiveReload> reload_;

  PlayerId asker_ = 0; ///< of the pause
  float pointerIdle_ = 3;
  bool briefed_;
  bool keepCamera_ = false;
  bool playing_ = false; ///< it is in front, and the shift is not over
  bool besideCard_ = false;
};

} // namespace rush
