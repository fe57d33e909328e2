#include "ui/shell/ui.h"

#include "base/data_folder.h"
#include "base/files.h"
#include "base/translate.h"
#include "level/pack/pack_sharing.h"
#include "store/open.h"
#include "store/replay_file.h"
#include "ui/desk/dialog.h"
#include "ui/editor/problem_dialog.h"
#include "ui/menus/installing.h"
#include "ui/menus/map_screen.h"
#include "ui/menus/settings_screen.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/file_dialog.h"
#include "ui/saves/shelf_list.h"
#include "ui/shift/ending_screen.h"
#include "ui/shift/shift_screen.h"
#include "ui/shift/watch_screen.h"

namespace rush {

void Ui::openGame(std::shared_ptr<Shift> shift, const std::filesystem::path& openedFrom,
                  const std::optional<CoursePlace>& place) {
  Playthrough game(std::move(shift), progress(), openedFrom, place);
  if (!game.shift()->rules().ends) return screens.open<SandboxScreen>(std::move(game), seating(), openedFrom);
  auto screen = std::make_unique<ShiftScreen>(std::move(game), settings, seating());
  if (!openedFrom.empty() && !storedKindOf(openedFrom)) screen->followFile();
  screens.push(std::move(screen));
}

void Ui::playtest(std::shared_ptr<const Level> level, OnWin onWin) {
  Playthrough game(std::make_shared<Shift>(std::move(level)));
  if (game.shift()->rules().ends)
    screens.open<ShiftScreen>(std::move(game), settings, seating(), std::move(onWin));
  else
    screens.open<SandboxScreen>(std::move(game), seating());
}

void Ui::openLevel(const CoursePlace& place) {
  const PackLevel& entry = place.course->level(place.index);
  const auto start = [this, place, &entry](Desk&) {
    openGame(std::make_shared<Shift>(entry.level, settings.relaxed), entry.file, place);
  };
  const std::optional<std::filesystem::path> left = halfPlayed(place);
  if (!left) return start(desk);
  screens.open<MessageDialog>(
      trData(entry.name), tr("You left a shift here half played."),
      std::vector<Choice>{{tr("Go on with it"), [=, this](Desk&) { openFile(*left, place); }, paint::green},
                          {tr("Start again"), start},
                          {tr("Cancel")}});
}

void Ui::openAfter(const CoursePlace& place, std::shared_ptr<Shift> won) {
  if (const std::optional<std::size_t> next = place.course->after(place.index))
    openLevel({place.course, *next});
  else
    screens.open<EndingScreen>(place.course, progress(), std::move(won));
}

void Ui::openMap(const std::filesystem::path& folder) {
  screens.open<MapScreen>(folder, progress(), seating(), settings.relaxed);
}

void Ui::openSettings() { screens.open<SettingsScreen>(settings, renderer_.automaticQuality()); }

std::string Ui::openFile(const std::filesystem::path& file, const std::optional<CoursePlace>& place) {
  try {
    if (looksLikePack(file)) {
      installAndOpen(desk, file);
      return "";
    }
    if (storedKindOf(file) == StoredKind::Replay) {
      watch(desk, readReplay(file));
      return "";
    }
    std::shared_ptr<Shift> shift = openShift(file);
    // Two open games would both autosave, and Continue would open the one that closed last.
    if (dynamic_cast<SandboxScreen*>(screens.page()) || dynamic_cast<ShiftScreen*>(screens.page()))
      screens.popPage();
    openGame(std::move(shift), file, place);
  } catch (const std::runtime_error& error) {
    if (file.extension() == ".xml" && !looksLikePack(file)) {
      screens.open<ProblemDialog>(file);
      return error.what();
    }
    const auto reopen = [](const std::filesystem::path& path) {
      return [path](Desk& target) { target.routes.openFile(path); };
    };
    std::vector<Choice> choices{{tr("Try again"), reopen(file), paint::yellow}, {tr("Close")}};
    if (const auto before = saveBefore(file))
      choices.front() = {tr("Open the save before"), reopen(*before), paint::yellow};
    screens.open<MessageDialog>(tr("This file will not open"), error.what(), std::move(choices), paint::red);
    return error.what();
  }
  return "";
}

void Ui::openDropped(const std::filesystem::path& file) {
  const std::optional<StoredKind> kind = storedKindOf(file);
  if (kind == StoredKind::Blueprint) {
    tryUsing(desk, importAndTell, file);
    return;
  }
  const bool opened = openFile(file).empty();
  const bool onShelf = pathWithin(file.lexically_relative(userDataFolder())).has_value();
  if (opened && kind == StoredKind::Save && !onShelf) tryUsing(desk, importAndTell, file);
}

} // namespace rush
