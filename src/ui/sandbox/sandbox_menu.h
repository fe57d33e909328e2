#pragma once

#include "ui/screens/menu_dialog.h"

namespace rush {

class SandboxScreen;

/// The sandbox's pause menu.
class SandboxMenu : public MenuDialog {
public:
  explicit SandboxMenu(SandboxScreen& page) : page_(page) {}
  void frame(Ui& ui) override;

private:
  SandboxScreen& page_;
};

} // namespace rush
