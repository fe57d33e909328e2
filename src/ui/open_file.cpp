#include "ui/open_file.h"

#include "base/data_folder.h"
#include "base/files.h"
#include "base/translate.h"
#include "level/pack/pack_sharing.h"
#include "store/open.h"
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

void openGame(Ui& ui, Playthrough game, const std::filesystem::path& openedFrom) {
  if (!game.shift()->rules().ends) return ui.screens.open<SandboxScreen>(std::move(game), openedFrom);
  auto screen = std::make_unique<ShiftScreen>(std::move(game));
  if (!openedFrom.empty() && !storedKindOf(openedFrom)) screen->followFile();
  ui.screens.push(std::move(screen));
}

std::string openFile(Ui& ui, const std::filesystem::path& file, const std::optional<CoursePlace>& place) {
  try {
    if (looksLikePack(file)) {
      installAndOpen(ui, file);
      return "";
    }
    std::shared_ptr<Shift> shift = openShift(file);
    if (shift->pilot()) {
      ui.screens.open<WatchScreen>(tr("Replay"), [file] { return openShift(file); });
      return "";
    }
    closeGame(ui);
    openGame(ui, {std::move(shift), ui.progress(), file, place}, file);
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
