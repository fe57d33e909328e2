#include "ui/screens/menu_dialog.h"

#include "base/translate.h"

namespace rush {

void MenuDialog::menu(Ui& ui, const std::vector<Entry>& entries) {
  Box box = card(ui, {290, 58.F * entries.size() - 12}, tr("Paused"));
  const float pitch = (box.height + 12) / entries.size();
  if (ui.kit.pressed(Control::Back) || ui.kit.pressed(Control::Pause)) return ui.screens.pop();
  for (const Entry& entry : entries) {
    const Paint paint = &entry == &entries.front() ? paint::green : paint::white;
    if (!ui.kit.button(box.cutTop(pitch - 16, 16), entry.label, {.paint = paint, .symbol = entry.symbol}))
      continue;
    if (entry.closes) ui.screens.pop();
    entry.act();
  }
}

} // namespace rush
