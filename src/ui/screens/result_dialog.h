#pragma once

#include "store/progress.h"
#include "ui/screens/dialog.h"
#include "ui/shift/culprits.h"

namespace rush {

class ShiftScreen;

/// How the shift went, against par and the player's bests, and where to go from here.
class ResultDialog : public Dialog {
public:
  explicit ResultDialog(ShiftScreen& page);
  void frame(Ui& ui) override;

private:
  void drawWin(Ui& ui);
  void drawAwards(Ui& ui, Box box) const;
  void drawFigures(Ui& ui, Box box) const;
  void drawLoss(Ui& ui);
  /// Watching, sharing and leaving, which both cards end with.
  void drawFooter(Ui& ui, Box replays, Box leave) const;
  void goOn(Ui& ui) const;

  ShiftScreen& page_;
  std::shared_ptr<const Shift> shift_;
  LevelRecord before_;
  std::optional<Result> par_;
  std::vector<Culprit> culprits_;
  float age_ = 0;
};

} // namespace rush
