#pragma once

#include "ui/screens/dialog.h"

namespace rush {

class ShiftScreen;

/// Help in steps, each giving away more: the recipes, some ghosts, all ghosts, the autopilot.
class HintDialog : public Dialog {
public:
  explicit HintDialog(ShiftScreen& page);
  void frame(Ui& ui) override;

private:
  void sketch(Ui& ui, const std::vector<Placement>& ghosts) const;

  ShiftScreen& page_;
  std::vector<Placement> part_;
  std::vector<Placement> all_;
};

} // namespace rush
