#pragma once

#include "ui/desk/dialog.h"
#include "ui/tools/roster.h"

namespace rush {

/// Who plays: lets people and robot mates in, and dismisses them.
class CrewDialog : public Dialog {
public:
  explicit CrewDialog(Roster& roster) : roster_(roster) {}

  void widgets(Desk& desk) override;

private:
  void drawPlace(Kit& kit, Box row, PlayerId id);

  Roster& roster_;
};

} // namespace rush
