#include "ui/sandbox/sandbox_menu.h"

#include "game/translate.h"
#include "ui/sandbox/floor_dialog.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/saves_dialog.h"
#include "ui/screens/settings_screen.h"

namespace rush {

void SandboxMenu::frame(Ui& ui) {
  menu(ui, {{tr("Resume"), Symbol::Play, true, [] {}},
            {tr("Save as"), Symbol::Disk, false, [&] { page_.saveByName(ui); }},
            {tr("Saved games"), Symbol::Folder, false, [&] { ui.screens.open<SavesDialog>(); }},
            {tr("Floor"), Symbol::Expand, true, [&] { ui.screens.open<FloorDialog>(page_.shift()); }},
            {tr("Settings"), Symbol::Gear, false, [&] { ui.screens.open<SettingsScreen>(); }},
            {tr("Leave"), Symbol::Left, false, [&] { ui.screens.popPage(); }}});
}

} // namespace rush
