#pragma once

#include "ui/desk/desk.h"
#include "ui/hud/hint_bubble.h"
#include "ui/hud/live_reload.h"
#include "ui/sandbox/sandbox_hud.h"
#include "ui/saves/autosaving.h"
#include "ui/tools/crew.h"
#include "ui/tools/sandbox_controls.h"

namespace rush {

/// Building freely on a floor with no order.
class SandboxScreen : public Screen {
public:
  /// `openedFrom` is the file that it was read from, if any.
  SandboxScreen(Playthrough game, Seating& seating, const std::filesystem::path& openedFrom = {});
  void act(Desk& desk) override;
  void advance(Desk& desk) override;
  void draw(FloorView& view) override;
  void widgets(Desk& desk) override;
  void leave(Desk& desk) override;

  const std::shared_ptr<Shift>& shift() const { return game_->shift(); }
  /// Of the player who last asked for something.
  SandboxControls& controls() { return crew_.controlsOf(asker_); }
  Roster& roster() { return crew_.roster(); }
  void saveByName(Desk& desk);
  /// Does what that control's key does.
  void command(Desk& desk, Control control);
  bool halted() const { return shift()->paused(); }
  bool showsStalls() const { return showsStalls_; }

private:
  void followReload(Desk& desk);
  void frameNewFloor(FloorView& view);

  std::shared_ptr<Playthrough> game_;
  SaveWatch saveWatch_;
  Seating& seating_;
  Crew<SandboxControls> crew_{seating_, shift()};
  PlayerId asker_ = 0;
  SandboxHud hud_;
  HintBubble hint_;

  CameraControls camera_;
  std::optional<LiveReload> reload_; ///< if it was opened from a level's file
  std::string saveName_;
  bool keepCamera_ = false;
  TileRect framed_; ///< the floor that the camera was set for
  bool briefed_;
  bool inFront_ = false;
  bool inMenu_ = false;
  bool showsStalls_ = false;
};

} // namespace rush
