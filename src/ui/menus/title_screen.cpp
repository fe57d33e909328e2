#include "ui/menus/title_screen.h"

#include "base/translate.h"
#include "store/autosave_shelves.h"
#include "ui/desk/dialog.h"
#include "ui/editor/level_chooser.h"
#include "ui/sandbox/sandbox_chooser.h"
#include "ui/saves/saves_dialog.h"

namespace rush {
namespace {

struct Entry {
  std::string label;
  Symbol symbol;
  std::function<void()> open;
};

/// From the top. The first is the big one, and has the focus.
std::vector<Entry> entries(Desk& desk, const std::optional<std::filesystem::path>& autosave) {
  std::vector<Entry> list;
  if (autosave)
    list.push_back({tr("Continue"), Symbol::Play, [&desk, file = *autosave] { desk.routes.openFile(file); }});
  list.push_back({tr("Campaign"), Symbol::Star, [&desk] { desk.routes.openMap(campaignFolder()); }});
  list.push_back({tr("Sandbox"), Symbol::Grid, [&desk] { desk.screens.open<SandboxChooser>(); }});
  list.push_back({tr("Saved games"), Symbol::Folder, [&desk] { desk.screens.open<SavesDialog>(); }});
  list.push_back({tr("Level editor"), Symbol::Pencil, [&desk] { desk.screens.open<LevelChooser>(); }});
  list.push_back({tr("Settings"), Symbol::Gear, [&desk] { desk.routes.openSettings(); }});
  list.push_back({tr("Quit"), Symbol::Cross, [&desk] { desk.screens.clear(); }});
  return list;
}

/// The name, on a belt that runs.
void drawLogo(Kit& kit, Box box) {
  const Box belt = box.cutBottom(20).inset(8, 0);
  kit.canvas.card(belt, paint::orange, 10, 3);
  for (int roller = 0; roller < 11; ++roller) {
    const Vec middle{belt.x + 14 + (belt.width - 28) * roller / 10, belt.middle().y};
    drawSymbol(kit.canvas, Symbol::Right, Box::around(middle, 13, 13),
               paint::ink.faded(0.6F + 0.35F * kit.sway(0.8F, -roller / 6.F)));
  }
  int place = 0;
  const auto word = [&](std::string_view letters, Paint paint) {
    Box row = box.cutTop(80).centred(kit.canvas.textWidth(letters, Type::Logo) + 4.F * letters.size(), 80);
    for (const char& letter : letters)
      kit.canvas.text(row.cutLeft(kit.canvas.textWidth({&letter, 1}, Type::Logo), 4)
                          .moved(0, 2.5F * kit.sway(0.45F, -++place / 9.F)),
                      {&letter, 1}, {.type = Type::Logo, .paint = paint, .outlined = true});
  };
  word("RUSH", paint::yellow);
  word("ORDER", paint::cream);
}

} // namespace

void TitleScreen::advance(Desk& desk) {
  left_ = std::max(36.F, desk.canvas.bounds().width / 2 - 680);
  desk.scenery.showBackdrop({.left = left_ + 290, .right = left_ - 36});
}

void TitleScreen::widgets(Desk& desk) {
  const Box all = desk.canvas.bounds();
  if (!desk.screens.onTop(*this)) return;
  if (std::exchange(lastSeen_, desk.screens.changes()) != desk.screens.changes()) {
    const std::optional<Shelf::Entry> latest = latestAutosave();
    if (latest.has_value() != autosave_.has_value()) refocus();
    autosave_ = latest ? std::optional{latest->file} : std::nullopt;
  }

  const std::vector<Entry> list = entries(desk, autosave_);
  const float pitch = std::min(62.F, (all.height - 276) / list.size());
  Box column = Box{left_, 0, 330, all.height}.centred(330, 236 + pitch * list.size());
  drawLogo(desk.kit, column.cutTop(192, 36));
  for (const Entry& entry : list) {
    const bool first = &entry == &list.front();
    const Box place = column.cutTop(pitch - (first ? 8 : 16), 16).inset(first ? 16 : 30, 0);
    if (desk.kit.button(place, entry.label,
                        {.paint = first ? paint::yellow : paint::cream, .symbol = entry.symbol}))
      entry.open();
  }
}

} // namespace rush
