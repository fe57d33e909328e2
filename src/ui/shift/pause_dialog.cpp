#include "ui/shift/pause_dialog.h"

#include "base/translate.h"
#include "game/retry.h"
#include "ui/book/crew_dialog.h"
#include "ui/book/recipe_book.h"
#include "ui/saves/name_dialog.h"
#include "ui/shift/hint_dialog.h"
#include "ui/shift/shift_screen.h"

namespace rush {

void PauseDialog::widgets(Desk& desk) {
  std::vector<Entry> entries{{tr("Resume"), Symbol::Play, true, [] {}},
                             {tr("Sketch"), Symbol::Pencil, true, [&] { page_.startSketching(); }},
                             {tr("Hint"), Symbol::Bulb, true, [&] { desk.screens.open<HintDialog>(page_); }}};
  if (const std::optional<std::size_t> order = checkpointOrder(*page_.shift()))
    entries.push_back({trf("Retry order {}", *order + 1), Symbol::Anticlockwise, true,
                       [&] { page_.play(retryFromCheckpoint(*page_.shift())); }});
  entries.push_back({tr("Start again"), Symbol::Anticlockwise, true, [&] { page_.retry(); }});
  entries.push_back({tr("Recipe book"), Symbol::Book, false, [&] { openRecipeBook(desk, *page_.shift()); }});
  if (!page_.game().playtest())
    entries.push_back(
        {tr("Save as"), Symbol::Disk, false, [&] { saveByName(desk, *page_.shift(), saveName_); }});
  entries.push_back(
      {tr("Crew"), Symbol::Helmet, false, [&] { desk.screens.open<CrewDialog>(page_.roster()); }});
  entries.push_back({tr("Settings"), Symbol::Gear, false, [&] { desk.routes.openSettings(); }});
  entries.push_back({tr("Leave"), Symbol::Left, false, [&] { desk.screens.popPage(); }});
  menu(desk, entries);
}

} // namespace rush
