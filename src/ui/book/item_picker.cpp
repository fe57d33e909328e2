#include "ui/book/item_picker.h"

#include "base/translate.h"
#include "ui/hud/recipe_row.h"
#include "ui/hud/tunings.h"

namespace rush {

void ItemPicker::drawTuning(Kit& kit, Box box) {
  std::vector<std::string> texts;
  for (const Tuning each : tunings_) texts.push_back(tuningText(each));
  auto index = static_cast<int>(std::ranges::find(tunings_, question_.tuning) - tunings_.begin());
  if (kit.choice(box.centred(440, box.height), tuningLabel(question_.kind), index, texts))
    question_.tune(question_.tuning = tunings_[index]);
}

void ItemPicker::askOnlyTuning(Desk& desk) {
  Box box = card(desk.kit, {440, 104}, trData(question_.catalog->machine(question_.kind).name));
  drawTuning(desk.kit, box.cutTop(44, 16));
  if (desk.kit.button(box.centred(200, 42), tr("Close"), {.shortcut = Control::Back})) desk.screens.pop();
}

void ItemPicker::widgets(Desk& desk) {
  if (!hasItemSetting(question_.kind)) return askOnlyTuning(desk);
  constexpr float cell = 104;
  const auto& [catalog, kind, items, current, choose, tuning, tune] = question_;
  const int count = static_cast<int>(items.size());
  const int columns = columnsFor(items.size());
  const int rows = (count + columns - 1) / columns;
  const float height = cell * rows;
  Box box = card(desk.kit, {cell * columns + 14, height + 128 + (tunings_.empty() ? 0.F : 54.F)},
                 kind == MachineKind::Switch ? tr("Follow an item")
                 : hasFilter(kind)           ? tr("Choose a filter")
                                             : tr("Choose a product"));
  const Box buttons = box.cutBottom(42, 14).centred(440, 42);
  const Box tuningRow = tunings_.empty() ? Box{} : box.cutBottom(44, 10);
  const Box detail = box.cutBottom(56, 16);

  std::optional<ItemId> chosen;
  const Box grid = desk.kit.beginScroll(box, height, scroll_);
  for (int index = 0; index < count; ++index) {
    const ItemId item = items[index];
    const int row = index / columns;
    const float indent = cell * std::max(columns - count, 0) / 2;
    const Box place =
        Box{grid.x + indent, grid.y + cell * row, grid.width, cell - 16}.column(index % columns, columns, 14);
    const Touch touch = desk.kit.touch(place, {.preferred = item == current});
    if (touch.clicked) chosen = item;
    if (touch.focused) described_ = item;
    if (place.bottom() < box.y - cell || place.y > box.bottom() + cell) continue;
    Box face = desk.kit.raised(place, touch, item == current ? paint::yellow : paint::white);
    desk.canvas.text(face.cutBottom(26).inset(4, 0), trData(catalog->item(item).name),
                     {Type::Caption, paint::ink, Align::Centre});
    desk.canvas.picture(face.centred(62, 62), desk.view.icon(catalog->item(item)));
  }
  desk.kit.endScroll();

  if (const Recipe* recipe = assembles(kind) ? catalog->findRecipe(kind, described_) : nullptr)
    drawRecipe(desk.view, detail, *recipe, *catalog);
  else if (kind == MachineKind::Switch)
    desk.canvas.text(detail,
                     tr("It sends all its own way while the orders want this, and else the other ways."),
                     {Type::Body, paint::slate, Align::Centre});
  else if (hasFilter(kind))
    desk.canvas.text(detail,
                     kind == MachineKind::Arm
                         ? tr("The arm takes only this item.")
                         : tr("This item goes straight on, and all others go to the sides."),
                     {Type::Body, paint::slate, Align::Centre});
  if (!tunings_.empty()) drawTuning(desk.kit, tuningRow);

  if (desk.kit.button(buttons.column(0, 2, 18), noItemLabel(kind),
                      {.rules = {.enabled = kind != MachineKind::Node}}))
    chosen = noItem;
  const bool cancelled = desk.kit.button(
      buttons.column(1, 2, 18), tunings_.empty() ? tr("Cancel") : tr("Close"), {.shortcut = Control::Back});
  if (chosen) choose(*chosen);
  if (chosen || cancelled) desk.screens.pop();
}

} // namespace rush
