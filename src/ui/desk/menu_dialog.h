#pragma once

#include "ui/desk/dialog.h"

namespace rush {

/// A column of buttons over a paused game. Back and Pause close it.
class MenuDialog : public Dialog {
protected:
  struct Entry {
    std::string label;
    Symbol symbol;
    bool closes;
    std::function<void()> act;
  };

  static void menu(Desk& desk, const std::vector<Entry>& entries);
};

} // namespace rush
