#pragma once

#include "ui/desk/dialog.h"

namespace rush {

class ShiftScreen;

/// Help in steps, each giving away more: the recipes, some ghosts, all ghosts, the autopilot.
class HintDialog : public Dialog {
public:
  explicit HintDialog(ShiftScreen& page);
  void widgets(Desk& desk) override;

private:
  void sketch(Kit& kit, const std::vector<Placement>& ghosts) const;

  ShiftScreen& page_;
  std::vector<Placement> part_;
  std::vector<Placement> all_;
};

} // namespace rush
