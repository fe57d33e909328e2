#include "ui/editor/sharing.h"

#include "base/files.h"
#include "base/translate.h"
#include "level/pack/pack_sharing.h"
#include "plan/review.h"
#include "store/stored_file.h"
#include "ui/saves/file_dialog.h"

namespace rush {

void shareLevels(Desk& desk, const std::vector<std::filesystem::path>& files, const std::string& name) {
  desk.screens.open<FileDialog>(
      FileDialog::Purpose::Write, fileNameFor(name) + ".zip",
      [files, name](Desk& target, const std::filesystem::path& zip) {
        const std::vector<Problem> problems = exportLevels(files, name, zip, reviewLevel);
        if (const auto error = std::ranges::find_if(problems, &Problem::isError); error != problems.end())
          throw StorageError(error->file, StorageError::Cause::Unreadable, error->message);
        if (!problems.empty())
          target.kit.notify(
              trf("{} has a warning: {}", problems[0].file.filename().string(), problems[0].message));
        target.kit.notify(
            trf("Send {} to a friend, who drops it on the game's window to play.", zip.string()));
      });
}

} // namespace rush
