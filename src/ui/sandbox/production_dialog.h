#pragma once

#include "ui/desk/dialog.h"

namespace rush {

/// How much of each item is made and used over time. The factory runs on behind it.
class ProductionDialog : public Dialog {
public:
  explicit ProductionDialog(std::shared_ptr<const Shift> shift);
  void widgets(Desk& desk) override;

private:
  void drawList(FloorView& view, Box box, const std::vector<ItemId>& items);
  void drawDetail(FloorView& view, Box box) const;

  std::shared_ptr<const Shift> shift_;
  std::vector<ItemId> order_; ///< the list shows it backward, with the finished products on top
  int span_ = 0;
  ItemId chosen_ = noItem;
  float scroll_ = 0;
};

} // namespace rush
