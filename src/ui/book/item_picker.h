#pragma once

#include "ui/desk/dialog.h"
#include "ui/hud/tunings.h"
#include "ui/tools/actor.h"

namespace rush {

/// A grid of items to choose one from, or none, and the machine's tuning if it has one.
class ItemPicker : public Dialog {
public:
  explicit ItemPicker(ItemQuestion question) : question_(std::move(question)) {}
  void widgets(Desk& desk) override;
  static int columnsFor(std::size_t items) { return std::clamp(static_cast<int>(items), 5, 7); }

private:
  void drawTuning(Kit& kit, Box box);
  void askOnlyTuning(Desk& desk);

  ItemQuestion question_;
  std::vector<Tuning> tunings_ = tuningsOf(question_.kind, question_.tuning);
  ItemId described_ = noItem;
  float scroll_ = 0;
};

} // namespace rush
