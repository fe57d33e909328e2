#pragma once

#include "ui/desk/dialog.h"
#include "ui/settings/settings.h"

namespace rush {

class SettingsScreen : public Dialog {
public:
  /// `automatic` is what that quality stands for here.
  SettingsScreen(Settings& settings, Quality automatic) : settings_(settings), automatic_(automatic) {}

  void widgets(Desk& desk) override;

private:
  void drawControls(Desk& desk, Box box);

  Settings& settings_;
  Quality automatic_;
  int tab_ = 0;
  float scroll_ = 0;
};

} // namespace rush
