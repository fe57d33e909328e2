#include "ui/saves/autosaving.h"

#include "base/translate.h"
#include "store/save.h"
#include "store/shelf.h"
#include "ui/saves/unsaved_dialog.h"

#include <utility>

namespace rush {

void SaveWatch::update(Kit& kit, const Playthrough& game) {
  const std::string failure = game.saveFailure();
  if (std::exchange(told_, !failure.empty()) == !failure.empty()) return;
  kit.notify(told_ ? trf("The game is not being saved. {}", failure) : tr("The game is being saved again."));
}

void SaveWatch::finish(Desk& desk, const std::shared_ptr<Playthrough>& game) {
  game->save();
  if (game->saveFailure().empty() || game->shift()->over()) return;
  const auto retry = [game] {
    game->save();
    return game->saveFailure();
  };
  desk.screens.open<UnsavedDialog>(UnsavedDialog::Work{
      tr("Your factory is not saved"), game->saveFailure(), tr("Try again"), retry,
      datedName(tr("Factory")) + ".save",
      [game](Desk&, const std::filesystem::path& file) { writeSave(*game->shift(), file); }});
}

} // namespace rush
