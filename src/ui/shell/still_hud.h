#pragma once

#include "ui/hud/hud.h"
#include "ui/sandbox/sandbox_hud.h"
#include "ui/shell/ui.h"

namespace rush {

/// A shift's HUD with the usual settings and no input, for screenshots and timing.
class StillHud {
public:
  explicit StillHud(Renderer& renderer);

  /// Before each ImGui frame.
  void prepare() { ui_.prepare(); }
  /// Within it, after the camera has moved.
  void draw(const Shift& shift, float seconds);

private:
  Ui ui_;
  Hud hud_;
  SandboxHud sandboxHud_;
  WidgetMemory memory_;
};

} // namespace rush
