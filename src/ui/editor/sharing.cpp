#include "ui/editor/sharing.h"

#include "game/translate.h"
#include "level/files.h"
#include "level/pack_sharing.h"
#include "ui/editor/problem_dialog.h"

#include <SDL_clipboard.h>

namespace rush {

void shareLevels(Ui& ui, const std::vector<std::filesystem::path>& files, const std::string& name) {
  const std::filesystem::path zip = unusedPath(folderOf(files.front()), fileNameFor(name), ".zip");
  if (auto problems = exportLevels(files, name, zip); !problems.empty())
    return ui.screens.open<ProblemDialog>(tr("This cannot be shared yet"), std::move(problems));
  SDL_SetClipboardText(zip.c_str());
  ui.screens.open<MessageDialog>(tr("Ready to share"),
                                 trf("{}\n\nThis path is on your clipboard. Send the file to a friend, who "
                                     "drops it on the game's window to play.",
                                     zip.string()),
                                 std::vector<Choice>{{tr("Close")}}, paint::green);
}

} // namespace rush
