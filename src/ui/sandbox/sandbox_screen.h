#pragma once

#include "ui/editor/live_reload.h"
#include "ui/sandbox/brush_controls.h"
#include "ui/sandbox/sandbox_hud.h"
#include "ui/saves/autosaving.h"
#include "ui/shift/camera_controls.h"
#include "ui/shift/floor_controls.h"
#include "ui/shift/hint_bubble.h"

namespace rush {

/// Building freely on a floor with no order.
class SandboxScreen : public Screen {
public:
  /// `openedFrom` is the file that it was read from, if any.
  explicit SandboxScreen(Playthrough game, const std::filesystem::path& openedFrom = {});
  void frame(Ui& ui) override;
  void leave(Ui& ui) override;

  const std::shared_ptr<Shift>& shift() const { return game_->shift(); }
  const SandboxToolbar& toolbar() const { return toolbar_; }
  const Blueprint& clipboard() const { return brushes_.clipboard(); }
  /// Puts it in the player's hand, to paste.
  void hold(Blueprint blueprint);
  void saveByName(Ui& ui);
  /// Does what that control's key does.
  void command(Ui& ui, Control control);
  bool halted() const { return shift()->paused(); }
  bool showsStalls() const { return showsStalls_; }

private:
  /// The tool in hand, unless that is a machine.
  std::optional<SandboxTool> brush() const;
  std::optional<TilePos> target() const;

  void startAfresh(std::shared_ptr<const Level> level);
  void frameNewFloor(Ui& ui);
  void act(Ui& ui);
  void actWithCtrl(Ui& ui);
  void useBrush(Ui& ui, const SandboxTool& brush);
  /// For the controls that FloorControls handles when no brush is in hand.
  void commandBrush(Ui& ui, Control control);
  /// The tool in hand is put back, and any other is taken.
  void swapTool(Ui& ui, const SandboxTool& tool);
  void takeTool(Ui& ui, const SandboxTool& tool);
  void drawControls(Ui& ui);

  std::shared_ptr<Playthrough> game_;
  SaveWatch saveWatch_;
  SandboxToolbar toolbar_;
  SandboxHud hud_;
  HintBubble hint_;
  FloorControls machines_;
  BrushControls brushes_;
  CameraControls camera_;
  std::optional<LiveReload> reload_; ///< if it was opened from a level's file
  std::string saveName_;
  bool keepCamera_ = false;
  TileRect framed_; ///< the floor that the camera was set for
  bool briefed_;
  bool inMenu_ = false;
  bool showsStalls_ = false;
};

} // namespace rush
