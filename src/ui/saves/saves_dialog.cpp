#include "ui/saves/saves_dialog.h"

#include "base/translate.h"
#include "store/autosave_shelves.h"
#include "ui/saves/file_dialog.h"

namespace rush {

SavesDialog::SavesDialog(Tab tab)
    : tab_(tab), lists_{ShelfList({saveShelf()}), ShelfList({sandboxAutosaveShelf(), shiftAutosaveShelf()}),
                        ShelfList({earlierVersionShelf()}), ShelfList({replayShelf()})} {}

void SavesDialog::widgets(Desk& desk) {
  Box box = card(desk.kit, {700, 440}, tr("Saved games"));
  if (desk.kit.tabs(
          box.cutTop(38, 24), tab_,
          std::array<std::string, 4>{tr("Saves"), tr("Autosaves"), tr("Earlier versions"), tr("Replays")}))
    refocus(tab_);
  Box buttons = box.cutBottom(44, 20);
  if (desk.kit.button(buttons.cutLeft(200), tr("Import"), {.symbol = Symbol::Folder}))
    desk.screens.open<FileDialog>(
        FileDialog::Purpose::Read, "", [this](Desk& target, const std::filesystem::path& file) {
          tab_ = importAndTell(target, file).kind == StoredKind::Replay ? Replays : Saves;
        });
  if (desk.kit.button(buttons.cutRight(200), tr("Back"), {.shortcut = Control::Back}))
    return desk.screens.pop();

  const std::array whenEmpty{
      tr("No saves yet. Pause a game with {pause} to save it under a name."),
      tr("Every sandbox that you build in is kept here by itself, and so is each shift that you leave half "
         "played."),
      tr("A sandbox is kept here as it was now and then, and before much of it is erased."),
      tr("Every shift that you finish is recorded, and kept here.")};
  if (const auto file = lists_[tab_].draw(desk, box, whenEmpty[tab_])) desk.routes.openFile(*file);
}

} // namespace rush
