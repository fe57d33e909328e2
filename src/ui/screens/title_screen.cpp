#include "ui/screens/title_screen.h"

#include "base/translate.h"
#include "store/autosave_shelves.h"
#include "ui/editor/level_chooser.h"
#include "ui/open_file.h"
#include "ui/sandbox/sandbox_chooser.h"
#include "ui/saves/saves_dialog.h"
#include "ui/screens/dialog.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/settings_screen.h"

namespace rush {
namespace {

struct Entry {
  std::string label;
  Symbol symbol;
  std::function<void()> open;
};

/// From the top. The first is the big one, and has the focus.
std::vector<Entry> entries(Ui& ui, const std::optional<std::filesystem::path>& autosave) {
  std::vector<Entry> list;
  if (autosave)
    list.push_back({tr("Continue"), Symbol::Play, [&ui, file = *autosave] { openFile(ui, file); }});
  list.push_back({tr("Campaign"), Symbol::Star, [&ui] { ui.screens.open<MapScreen>(); }});
  list.push_back({tr("Sandbox"), Symbol::Grid, [&ui] { ui.screens.open<SandboxChooser>(); }});
  list.push_back({tr("Saved games"), Symbol::Folder, [&ui] { ui.screens.open<SavesDialog>(); }});
  list.push_back({tr("Level editor"), Symbol::Pencil, [&ui] { ui.screens.open<LevelChooser>(); }});
  list.push_back({tr("Settings"), Symbol::Gear, [&ui] { ui.screens.open<SettingsScreen>(); }});
  list.push_back({tr("Quit"), Symbol::Cross, [&ui] { ui.screens.clear(); }});
  return list;
}

/// The name, on a belt that runs.
void drawLogo(Ui& ui, Box box) {
  const Box belt = box.cutBottom(20).inset(8, 0);
  ui.canvas.card(belt, paint::orange, 10, 3);
  for (int roller = 0; roller < 11; ++roller) {
    const Vec middle{belt.x + 14 + (belt.width - 28) * roller / 10, belt.middle().y};
    drawSymbol(ui.canvas, Symbol::Right, Box::around(middle, 13, 13),
               paint::ink.faded(0.6F + 0.35F * ui.sway(0.8F, -roller / 6.F)));
  }
  int place = 0;
  const auto word = [&](std::string_view letters, Paint paint) {
    Box row = box.cutTop(80).centred(ui.canvas.textWidth(letters, Type::Logo) + 4.F * letters.size(), 80);
    for (const char& letter : letters)
      ui.canvas.text(row.cutLeft(ui.canvas.textWidth({&letter, 1}, Type::Logo), 4)
                         .moved(0, 2.5F * ui.sway(0.45F, -++place / 9.F)),
                     {&letter, 1}, {.type = Type::Logo, .paint = paint, .outlined = true});
  };
  word("RUSH", paint::yellow);
  word("ORDER", paint::cream);
}

} // namespace

void TitleScreen::frame(Ui& ui) {
  const Box all = ui.canvas.bounds();
  const float left = std::max(36.F, all.width / 2 - 680);
  ui.showBackdrop({.left = left + 290, .right = left - 36});
  if (!ui.screens.onTop(*this)) return;
  if (std::exchange(lastSeen_, ui.screens.changes()) != ui.screens.changes()) {
    const std::optional<Shelf::Entry> latest = latestAutosave();
    if (latest.has_value() != autosave_.has_value()) refocus();
    autosave_ = latest ? std::optional{latest->file} : std::nullopt;
  }

  const std::vector<Entry> list = entries(ui, autosave_);
  const float pitch = std::min(62.F, (all.height - 276) / list.size());
  Box column = Box{left, 0, 330, all.height}.centred(330, 236 + pitch * list.size());
  drawLogo(ui, column.cutTop(192, 36));
  for (const Entry& entry : list) {
    const bool first = &entry == &list.front();
    const Box place = column.cutTop(pitch - (first ? 8 : 16), 16).inset(first ? 16 : 30, 0);
    if (ui.kit.button(place, entry.label,
                      {.paint = first ? paint::yellow : paint::cream, .symbol = entry.symbol}))
      entry.open();
  }
}

} // namespace rush
