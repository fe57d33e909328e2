#pragma once

#include "ui/screens/menu_dialog.h"

namespace rush {

class ShiftScreen;

class PauseDialog : public MenuDialog {
public:
  explicit PauseDialog(ShiftScreen& page) : page_(page) {}
  void frame(Ui& ui) override;

private:
  ShiftScreen& page_;
  std::string saveName_;
};

} // namespace rush
