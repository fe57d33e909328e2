#include "ui/sandbox/sandbox_menu.h"

#include "base/translate.h"
#include "ui/book/crew_dialog.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/saves_dialog.h"

namespace rush {

void SandboxMenu::widgets(Desk& desk) {
  const auto command = [&](Control control) {
    return [this, &desk, control] { page_.command(desk, control); };
  };
  menu(desk, {{tr("Resume"), Symbol::Play, true, [] {}},
              {page_.halted() ? tr("Start the factory") : tr("Halt the factory"),
               page_.halted() ? Symbol::FastForward : Symbol::Pause, true, command(Control::Halt)},
              {page_.showsStalls() ? tr("Hide stalls") : tr("Show stalls"), Symbol::Eye, true,
               command(Control::Stalls)},
              {tr("Blueprints"), Symbol::Grid, true, command(Control::Blueprints)},
              {tr("Save as"), Symbol::Disk, false, [&] { page_.saveByName(desk); }},
              {tr("Saved games"), Symbol::Folder, false, [&] { desk.screens.open<SavesDialog>(); }},
              {tr("Floor"), Symbol::Expand, true, command(Control::FloorSettings)},
              {tr("Crew"), Symbol::Helmet, false, [&] { desk.screens.open<CrewDialog>(page_.roster()); }},
              {tr("Settings"), Symbol::Gear, false, [&] { desk.routes.openSettings(); }},
              {tr("Leave"), Symbol::Left, false, [&] { desk.screens.popPage(); }}});
}

} // namespace rush
