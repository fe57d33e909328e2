#pragma once

#include "ui/desk/dialog.h"
#include "ui/tools/actor.h"

namespace rush {

/// A grid of items to choose one from, or none.
class ItemPicker : public Dialog {
public:
  explicit ItemPicker(ItemQuestion question) : question_(std::move(question)) {}
  void widgets(Desk& desk) override;
  static int columnsFor(std::size_t items) { return std::clamp(static_cast<int>(items), 5, 7); }

private:
  ItemQuestion question_;
  ItemId described_ = noItem;
  float scroll_ = 0;
};

} // namespace rush
