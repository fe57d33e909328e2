#pragma once

#include "ui/screens/dialog.h"

namespace rush {

/// The items that a machine of this kind can be set to. Empty if it has no such setting.
std::vector<ItemId> settingsOf(MachineKind kind, const Catalog& catalog);

/// A grid of items to choose one from, or none.
class ItemPicker : public Dialog {
public:
  ItemPicker(std::shared_ptr<const Catalog> catalog, MachineKind kind, std::vector<ItemId> items,
             ItemId current, std::function<void(ItemId)> choose)
      : catalog_(std::move(catalog)), kind_(kind), items_(std::move(items)), current_(current),
        choose_(std::move(choose)) {}
  void frame(Ui& ui) override;
  static int columnsFor(std::size_t items) { return std::clamp(static_cast<int>(items), 5, 7); }

private:
  std::shared_ptr<const Catalog> catalog_;
  MachineKind kind_;
  std::vector<ItemId> items_;
  ItemId current_;
  std::function<void(ItemId)> choose_;
  ItemId described_ = noItem;
  float scroll_ = 0;
};

} // namespace rush
