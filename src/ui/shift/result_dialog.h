#pragma once

#include "store/progress.h"
#include "ui/desk/dialog.h"
#include "ui/hud/culprits.h"

namespace rush {

class ShiftScreen;

/// How the shift went, against par and the player's bests, and where to go from here.
class ResultDialog : public Dialog {
public:
  explicit ResultDialog(ShiftScreen& page);
  void widgets(Desk& desk) override;

private:
  void drawWin(Desk& desk);
  void drawAwards(Kit& kit, Box box) const;
  void drawFigures(Kit& kit, Box box) const;
  void drawLoss(Desk& desk);
  /// Watching, sharing and leaving, which both cards end with.
  void drawFooter(Desk& desk, Box replays, Box leave) const;
  void goOn(Desk& desk) const;

  ShiftScreen& page_;
  std::shared_ptr<const Shift> shift_;
  LevelRecord before_;
  std::optional<Result> par_;
  std::vector<Culprit> culprits_;
  float age_ = 0;
};

} // namespace rush
