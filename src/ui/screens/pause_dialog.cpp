#include "ui/screens/pause_dialog.h"

#include "base/translate.h"
#include "game/retry.h"
#include "ui/book/recipe_book.h"
#include "ui/saves/name_dialog.h"
#include "ui/screens/hint_dialog.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/shift_screen.h"

namespace rush {

void PauseDialog::frame(Ui& ui) {
  std::vector<Entry> entries{{tr("Resume"), Symbol::Play, true, [] {}},
                             {tr("Sketch"), Symbol::Pencil, true, [&] { page_.startSketching(); }},
                             {tr("Hint"), Symbol::Bulb, true, [&] { ui.screens.open<HintDialog>(page_); }}};
  if (const std::optional<std::size_t> order = checkpointOrder(*page_.shift()))
    entries.push_back({trf("Retry order {}", *order + 1), Symbol::Anticlockwise, true,
                       [&] { page_.play(retryFromCheckpoint(*page_.shift())); }});
  entries.push_back({tr("Start again"), Symbol::Anticlockwise, true, [&] { page_.retry(ui); }});
  entries.push_back({tr("Recipe book"), Symbol::Book, false, [&] { openRecipeBook(ui, *page_.shift()); }});
  if (!page_.game().playtest())
    entries.push_back(
        {tr("Save as"), Symbol::Disk, false, [&] { saveByName(ui, *page_.shift(), saveName_); }});
  entries.push_back({tr("Settings"), Symbol::Gear, false, [&] { ui.screens.open<SettingsScreen>(); }});
  entries.push_back({tr("Leave"), Symbol::Left, false, [&] { ui.screens.popPage(); }});
  menu(ui, entries);
}

} // namespace rush
