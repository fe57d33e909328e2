#pragma once

#include "ui/editor/live_reload.h"
#include "ui/saves/autosaving.h"
#include "ui/shift/camera_controls.h"
#include "ui/shift/floor_controls.h"
#include "ui/shift/hint_bubble.h"
#include "ui/shift/hud.h"
#include "ui/shift/sketch_controls.h"

namespace rush {

/// Playing one level, from its briefing to its result, with any retries.
class ShiftScreen : public Screen {
public:
  explicit ShiftScreen(Playthrough game)
      : game_(std::make_shared<Playthrough>(std::move(game))), briefed_(game_->playtest()) {}
  void frame(Ui& ui) override;
  void leave(Ui& ui) override;

  const Playthrough& game() const { return *game_; }
  const std::shared_ptr<Shift>& shift() const { return game_->shift(); }
  /// Goes on with another shift of this level, and keeps the camera.
  void play(std::shared_ptr<Shift> shift);
  /// From the start, in the mode that the settings ask for, with this layout as the sketch.
  void retry(const Ui& ui);
  void startSketching();
  void openBriefing(Ui& ui, bool atRecipes = false) const;
  /// Starts again whenever the level's file is saved.
  void followFile() { reload_.emplace(shift()->sharedLevel()); }
  /// A win closes the screen, and goes to `onWin` in place of the result card.
  void handWinTo(std::function<void(Ui&, const Shift&)> onWin) { onWin_ = std::move(onWin); }

private:
  /// What starts afresh with each shift.
  struct Attempt {
    Hud hud;
    FloorControls controls;
    std::optional<SketchControls> sketching;
    bool started = false;
    float overFor = 0;
    float fastHeldFor = 0;
    HintBubble hint;
  };

  void startAttempt();
  void act(Ui& ui);
  void command(Ui& ui, Control control);
  void drawTools(Ui& ui);
  void drawState(Ui& ui);
  void showFloor(Ui& ui, bool opening, bool held);
  void finish(Ui& ui);

  std::shared_ptr<Playthrough> game_;
  Attempt attempt_;
  CameraControls camera_;
  SaveWatch saveWatch_;
  std::optional<LiveReload> reload_;
  std::function<void(Ui&, const Shift&)> onWin_;
  float pointerIdle_ = 3;
  bool briefed_;
  bool keepCamera_ = false;
};

/// Opens that level, which must not be broken. If a shift of it is half played, it asks whether to go on.
void openLevelOf(Ui& ui, const CoursePlace& place);

} // namespace rush
