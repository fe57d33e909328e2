#pragma once

#include "ui/desk/menu_dialog.h"

namespace rush {

class ShiftScreen;

class PauseDialog : public MenuDialog {
public:
  explicit PauseDialog(ShiftScreen& page) : page_(page) {}
  void widgets(Desk& desk) override;

private:
  ShiftScreen& page_;
  std::string saveName_;
};

} // namespace rush
