#include "ui/screens/item_picker.h"

#include "base/translate.h"
#include "ui/book/recipe_row.h"

namespace rush {

std::vector<ItemId> settingsOf(MachineKind kind, const Catalog& catalog) {
  std::vector<ItemId> items;
  for (std::size_t item = 0; item < catalog.items().size(); ++item)
    if (hasFilter(kind) || kind == MachineKind::Node || (assembles(kind) && catalog.findRecipe(kind, item)))
      items.push_back(item);
  return items;
}

void ItemPicker::frame(Ui& ui) {
  constexpr float cell = 104;
  const int count = static_cast<int>(items_.size());
  const int columns = columnsFor(items_.size());
  const int rows = (count + columns - 1) / columns;
  const float height = cell * rows;
  Box box = card(ui, {cell * columns + 14, height + 128},
                 hasFilter(kind_) ? tr("Choose a filter") : tr("Choose a product"));
  const Box buttons = box.cutBottom(42, 14).centred(440, 42);
  const Box detail = box.cutBottom(56, 16);

  std::optional<ItemId> chosen;
  const Box grid = ui.kit.beginScroll(box, height, scroll_);
  for (int index = 0; index < count; ++index) {
    const ItemId item = items_[index];
    const int row = index / columns;
    const float indent = cell * std::max(columns - count, 0) / 2;
    const Box place =
        Box{grid.x + indent, grid.y + cell * row, grid.width, cell - 16}.column(index % columns, columns, 14);
    const Touch touch = ui.kit.touch(place, {.preferred = item == current_});
    if (touch.clicked) chosen = item;
    if (touch.focused) described_ = item;
    if (place.bottom() < box.y - cell || place.y > box.bottom() + cell) continue;
    Box face = ui.kit.raised(place, touch, item == current_ ? paint::yellow : paint::white);
    ui.canvas.text(face.cutBottom(26).inset(4, 0), trData(catalog_->item(item).name),
                   {Type::Caption, paint::ink, Align::Centre});
    ui.canvas.picture(face.centred(62, 62), ui.icon(catalog_->item(item)));
  }
  ui.kit.endScroll();

  if (const Recipe* recipe = assembles(kind_) ? catalog_->findRecipe(kind_, described_) : nullptr)
    drawRecipe(ui, detail, *recipe, *catalog_);
  else if (hasFilter(kind_))
    ui.canvas.text(detail,
                   kind_ == MachineKind::Arm
                       ? tr("The arm takes only this item.")
                       : tr("This item goes straight on, and all others go to the sides."),
                   {Type::Body, paint::slate, Align::Centre});

  if (ui.kit.button(buttons.column(0, 2, 18), hasFilter(kind_) ? tr("No filter") : tr("No product"),
                    {.rules = {.enabled = kind_ != MachineKind::Node}}))
    chosen = noItem;
  const bool cancelled = ui.kit.button(buttons.column(1, 2, 18), tr("Cancel"), {.shortcut = Control::Back});
  if (chosen) choose_(*chosen);
  if (chosen || cancelled) ui.screens.pop();
}

} // namespace rush
