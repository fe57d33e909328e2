#pragma once

#include "ui/course.h"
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
  explicit ShiftScreen(std::shared_ptr<Shift> shift, std::optional<CoursePlace> place = std::nullopt)
      : shift_(std::move(shift)), place_(place ? std::move(place) : findInPacks(shift_->level())) {}
  void frame(Ui& ui) override;
  void leave(Ui& ui) override;

  const std::shared_ptr<Shift>& shift() const { return shift_; }
  const std::optional<CoursePlace>& place() const { return place_; }
  /// Goes on with another shift of this level, and keeps the camera.
  void play(std::shared_ptr<Shift> shift);
  /// From the start, in the mode that the settings ask for, with this layout as the sketch.
  void retry(const Ui& ui);
  void startSketching();
  void openBriefing(Ui& ui, bool atRecipes = false) const;
  /// Starts again whenever the level's file is saved.
  void followFile() { reload_.emplace(shift_->sharedLevel()); }
  /// Keeps no progress. A win closes the screen, and goes to `onWin` in place of the result card.
  void playtest(std::function<void(Ui&, const Shift&)> onWin);
  bool playtesting() const { return onPlaytestWin_ != nullptr; }

private:
  /// What starts afresh with each shift.
  struct Attempt {
    Hud hud;
    FloorControls controls;
    std::optional<SketchControls> sketching;
    std::optional<GhostRun> ghost;
    std::optional<LevelRecord> recordBefore; ///< set once the result is kept
    bool started = false;
    bool held = false; ///< opened halfway, it waits for the player's first move
    float overFor = 0;
    float fastHeldFor = 0;
    HintBubble hint;
  };

  std::string progressId() const;
  void start(Ui& ui);
  void act(Ui& ui);
  void command(Ui& ui, Control control);
  void drawTools(Ui& ui);
  void drawState(Ui& ui);
  void showFloor(Ui& ui, bool opening);
  void finish(Ui& ui);

  std::shared_ptr<Shift> shift_;
  std::optional<CoursePlace> place_;
  Attempt attempt_;
  CameraControls camera_;
  Autosaving autosaving_;
  std::optional<LiveReload> reload_;
  std::function<void(Ui&, const Shift&)> onPlaytestWin_;
  float pointerIdle_ = 3;
  bool briefed_ = false;
  bool keepCamera_ = false;
};

/// Opens that level, which must not be broken.
void openLevelOf(Ui& ui, const CoursePlace& place);

} // namespace rush
