#pragma once

#include "ui/hud/floor_labels.h"
#include "ui/hud/minimap.h"

namespace rush {

/// What a sandbox shows round its edges, but for the toolbar: counts, speeds, buttons and the minimap.
class SandboxHud {
public:
  static constexpr std::array speeds{1, 2, 4, 16};

  /// What the shift does not know.
  struct State {
    bool halted = false;
    bool showsStalls = false;
    std::string saveFailure;
  };
  /// What was clicked.
  struct Wish {
    std::optional<Control> control;
    std::optional<int> speed;
  };

  /// Also the timeline and the tickets of a sandbox that has events.
  void drawLabels(FloorView& view, const Shift& shift);
  Wish draw(FloorView& view, const Shift& shift, const State& state);

private:
  FloorLabels labels_;
  Minimap minimap_;
};

} // namespace rush
