#pragma once

#include "ui/screens/dialog.h"

namespace rush {

class SettingsScreen : public Dialog {
public:
  void frame(Ui& ui) override;

private:
  void drawControls(Ui& ui, Box box);

  int tab_ = 0;
  float scroll_ = 0;
};

} // namespace rush
