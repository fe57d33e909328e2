#pragma once

#include "ui/desk/dialog.h"
#include "ui/saves/shelf_list.h"

namespace rush {

class SandboxScreen;

/// The blueprints on the player's shelf, to paste or to add to.
class BlueprintDialog : public Dialog {
public:
  explicit BlueprintDialog(SandboxScreen& page) : page_(page), list_({blueprintShelf()}) {}
  void widgets(Desk& desk) override;

private:
  SandboxScreen& page_;
  ShelfList list_;
};

} // namespace rush
