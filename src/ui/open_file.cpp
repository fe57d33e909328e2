#include "ui/open_file.h"

#include "game/open.h"
#include "game/translate.h"
#include "level/data_folder.h"
#include "level/files.h"
#include "level/pack_sharing.h"
#include "ui/editor/problem_dialog.h"
#include "ui/installing.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/file_dialog.h"
#include "ui/saves/shelf_list.h"
#include "ui/screens/dialog.h"
#include "ui/screens/shift_screen.h"
#include "ui/screens/watch_screen.h"

namespace rush {
namespace {

/// Two open games would both autosave, and Continue would open the one that closed last.
void closeGame(Ui& ui) {
  const Screen* page = ui.screens.page();
  if (dynamic_cast<const SandboxScreen*>(page) || dynamic_cast<const ShiftScreen*>(page))
    ui.screens.popPage();
}

} // namespace

std::string openFile(Ui& ui, const std::filesystem::path& file) {
  try {
    if (looksLikePack(file)) {
      installAndOpen(ui, file);
      return "";
    }
    std::shared_ptr<Shift> shift = openShift(file);
    if (shift->piloted()) {
      ui.screens.open<WatchScreen>(tr("Replay"), [file] { return openShift(file); });
      return "";
    }
    closeGame(ui);
    if (shift->sandbox()) {
      ui.screens.open<SandboxScreen>(std::move(shift), file);
      return "";
    }
    auto screen = std::make_unique<ShiftScreen>(std::move(shift));
    if (!storedKindOf(file)) screen->followFile();
    ui.screens.push(std::move(screen));
  } catch (const std::runtime_error& error) {
    if (file.extension() == ".xml" && !looksLikePack(file)) {
      ui.screens.open<ProblemDialog>(file);
      return error.what();
    }
    const auto reopen = [](const std::filesystem::path& path) {
      return [path](Ui& target) { openFile(target, path); };
    };
    std::vector<Choice> choices{{tr("Try again"), reopen(file), paint::yellow}, {tr("Close")}};
    if (const auto before = saveBefore(file))
      choices.front() = {tr("Open the save before"), reopen(*before), paint::yellow};
    ui.screens.open<MessageDialog>(tr("This file will not open"), error.what(), std::move(choices),
                                   paint::red);
    return error.what();
  }
  return "";
}

void reopenAsOtherKind(Ui& ui, const std::shared_ptr<const Shift>& played) {
  ui.show(played);
  openFile(ui, played->level().source.file);
}

void openDroppedFile(Ui& ui, const std::filesystem::path& file) {
  const std::optional<StoredKind> kind = storedKindOf(file);
  const auto import = [](Ui& target, const std::filesystem::path& from) { importAndTell(target, from); };
  if (kind == StoredKind::Blueprint) {
    tryUsing(ui, import, file);
    return;
  }
  const bool opened = openFile(ui, file).empty();
  const bool onShelf = pathWithin(file.lexically_relative(userDataFolder())).has_value();
  if (opened && kind == StoredKind::Save && !onShelf) tryUsing(ui, import, file);
}

} // namespace rush
