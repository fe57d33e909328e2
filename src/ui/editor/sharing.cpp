#include "ui/editor/sharing.h"

#include "game/stored_file.h"
#include "game/translate.h"
#include "level/files.h"
#include "level/pack_sharing.h"
#include "ui/saves/file_dialog.h"

namespace rush {

void shareLevels(Ui& ui, const std::vector<std::filesystem::path>& files, const std::string& name) {
  ui.screens.open<FileDialog>(
      FileDialog::Purpose::Write, fileNameFor(name) + ".zip",
      [files, name](Ui& target, const std::filesystem::path& zip) {
        if (const std::vector<Problem> problems = exportLevels(files, name, zip); !problems.empty())
          throw StorageError(problems[0].file, StorageError::Cause::Unreadable, problems[0].message);
        target.notify(trf("Send {} to a friend, who drops it on the game's window to play.", zip.string()));
      });
}

} // namespace rush
