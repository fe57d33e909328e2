#include "ui/sandbox/sandbox_menu.h"

#include "base/translate.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/saves_dialog.h"
#include "ui/screens/settings_screen.h"

namespace rush {

void SandboxMenu::frame(Ui& ui) {
  const auto command = [&](Control control) { return [this, &ui, control] { page_.command(ui, control); }; };
  menu(ui, {{tr("Resume"), Symbol::Play, true, [] {}},
            {page_.halted() ? tr("Start the factory") : tr("Halt the factory"),
             page_.halted() ? Symbol::FastForward : Symbol::Pause, true, command(Control::Halt)},
            {page_.showsStalls() ? tr("Hide stalls") : tr("Show stalls"), Symbol::Eye, true,
             command(Control::Stalls)},
            {tr("Blueprints"), Symbol::Grid, true, command(Control::Blueprints)},
            {tr("Save as"), Symbol::Disk, false, [&] { page_.saveByName(ui); }},
            {tr("Saved games"), Symbol::Folder, false, [&] { ui.screens.open<SavesDialog>(); }},
            {tr("Floor"), Symbol::Expand, true, command(Control::FloorSettings)},
            {tr("Settings"), Symbol::Gear, false, [&] { ui.screens.open<SettingsScreen>(); }},
            {tr("Leave"), Symbol::Left, false, [&] { ui.screens.popPage(); }}});
}

} // namespace rush
