#include "ui/desk/menu_dialog.h"

#include "base/translate.h"

namespace rush {

void MenuDialog::menu(Desk& desk, const std::vector<Entry>& entries) {
  Box box = card(desk.kit, {290, 58.F * entries.size() - 12}, tr("Paused"));
  const float pitch = (box.height + 12) / entries.size();
  if (desk.kit.pressed(Control::Back) || desk.kit.pressed(Control::Pause)) return desk.screens.pop();
  for (const Entry& entry : entries) {
    const Paint paint = &entry == &entries.front() ? paint::green : paint::white;
    if (!desk.kit.button(box.cutTop(pitch - 16, 16), entry.label, {.paint = paint, .symbol = entry.symbol}))
      continue;
    if (entry.closes) desk.screens.pop();
    entry.act();
  }
}

} // namespace rush
