#pragma once

#include "ui/saves/shelf_list.h"
#include "ui/screens/dialog.h"

namespace rush {

class SandboxScreen;

/// The blueprints on the player's shelf, to paste or to add to.
class BlueprintDialog : public Dialog {
public:
  explicit BlueprintDialog(SandboxScreen& page) : page_(page), list_({blueprintShelf()}) {}
  void frame(Ui& ui) override;

private:
  SandboxScreen& page_;
  ShelfList list_;
};

} // namespace rush
