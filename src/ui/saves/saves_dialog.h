#pragma once

#include "ui/desk/dialog.h"
#include "ui/saves/shelf_list.h"

namespace rush {

/// Named saves, autosaves and replays: to open, export, import and delete.
class SavesDialog : public Dialog {
public:
  enum Tab { Saves, Autosaves, EarlierVersions, Replays };

  explicit SavesDialog(Tab tab = Saves);
  void widgets(Desk& desk) override;

private:
  int tab_;
  std::array<ShelfList, 4> lists_;
};

} // namespace rush
