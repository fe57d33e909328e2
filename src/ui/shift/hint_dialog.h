#pragma once

#include "base/background.h"
#include "plan/help.h"
#include "ui/desk/dialog.h"

namespace rush {

class ShiftScreen;

/// Help in steps, each giving away more: the recipes, some ghosts, all ghosts, the autopilot.
class HintDialog : public Dialog {
public:
  explicit HintDialog(ShiftScreen& page);
  void widgets(Desk& desk) override;

private:
  void give(Kit& kit, const Advice& advice) const;

  ShiftScreen& page_;
  std::optional<Advice> advice_;
  /// For a player who has left the way of the level's own solution.
  std::optional<Background<std::optional<Advice>>> thinking_;
  Background<std::shared_ptr<const Level>> solved_;
};

} // namespace rush
