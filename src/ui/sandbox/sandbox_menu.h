#pragma once

#include "ui/desk/menu_dialog.h"

namespace rush {

class SandboxScreen;

/// The sandbox's pause menu.
class SandboxMenu : public MenuDialog {
public:
  explicit SandboxMenu(SandboxScreen& page) : page_(page) {}
  void widgets(Desk& desk) override;

private:
  SandboxScreen& page_;
};

} // namespace rush
