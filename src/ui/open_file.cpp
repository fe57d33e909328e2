#include "ui/open_file.h"

#include "game/open.h"
#include "game/translate.h"
#include "level/pack_sharing.h"
#include "ui/screens/dialog.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/shift_screen.h"
#include "ui/screens/watch_screen.h"

namespace rush {

std::string openFile(Ui& ui, const std::filesystem::path& file) {
  try {
    if (looksLikePack(file)) {
      const Pack pack = installPack(file);
      ui.notify(trf("{} is installed.", pack.name));
      ui.screens.open<MapScreen>(pack.folder);
      return "";
    }
    std::shared_ptr<Shift> shift = openShift(file);
    if (shift->piloted()) {
      ui.screens.open<WatchScreen>(tr("Replay"), [file] { return openShift(file); });
      return "";
    }
    auto screen = std::make_unique<ShiftScreen>(std::move(shift));
    if (!storedKindOf(file)) screen->followFile();
    ui.screens.push(std::move(screen));
  } catch (const std::runtime_error& error) {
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

} // namespace rush
