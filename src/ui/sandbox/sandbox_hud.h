#pragma once

#include "ui/sandbox/minimap.h"
#include "ui/shift/floor_labels.h"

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

  /// After ui.show().
  Wish draw(Ui& ui, const Shift& shift, const State& state);

private:
  FloorLabels labels_;
  Minimap minimap_;
};

} // namespace rush
