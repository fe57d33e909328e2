#include "ui/screens/pause_dialog.h"

#include "game/translate.h"
#include "ui/screens/hint_dialog.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/shift_screen.h"

namespace rush {

void PauseDialog::frame(Ui& ui) {
  struct Entry {
    std::string label;
    Symbol symbol;
    bool closes;
    std::function<void()> act;
  };
  std::vector<Entry> entries{{tr("Resume"), Symbol::Play, true, [] {}},
                             {tr("Sketch"), Symbol::Pencil, true, [&] { page_.startSketching(); }},
                             {tr("Hint"), Symbol::Bulb, true, [&] { ui.screens.open<HintDialog>(page_); }}};
  if (const std::optional<std::size_t> order = checkpointOrder(*page_.shift()))
    entries.push_back({trf("Retry order {}", *order + 1), Symbol::Anticlockwise, true,
                       [&] { page_.play(retryFromCheckpoint(*page_.shift())); }});
  entries.push_back({tr("Start again"), Symbol::Anticlockwise, true, [&] { page_.retry(ui); }});
  entries.push_back({tr("Settings"), Symbol::Gear, false, [&] { ui.screens.open<SettingsScreen>(); }});
  entries.push_back({tr("Leave"), Symbol::Left, false, [&] { ui.screens.popPage(); }});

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
