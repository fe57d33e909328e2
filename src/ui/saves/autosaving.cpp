#include "ui/saves/autosaving.h"

#include "game/save.h"
#include "game/translate.h"
#include "ui/kit/prose.h"
#include "ui/saves/file_dialog.h"

#include <utility>

namespace rush {
namespace {

/// The last chance for a game that was closed and could not be saved. It stays until that is dealt with.
class UnsavedDialog : public Dialog {
public:
  UnsavedDialog(Autosaver autosaver, std::shared_ptr<const Shift> shift)
      : autosaver_(std::move(autosaver)), shift_(std::move(shift)) {}

  void frame(Ui& ui) override {
    if (!ui.screens.onTop(*this)) return;
    if (saved_) return ui.screens.pop();
    constexpr float width = 700;
    const float height = measureProse(ui.kit, autosaver_.failure(), width).y;
    Box box = card(ui, {width, height + 72}, tr("Your factory is not saved"), paint::red);
    const Box buttons = box.cutBottom(46, 26);
    drawProse(ui.kit, box, autosaver_.failure());
    if (ui.kit.button(buttons.column(0, 3, 18), tr("Try again"), {.paint = paint::yellow})) {
      autosaver_.finish(*shift_);
      saved_ = autosaver_.failure().empty();
      ui.notify(saved_ ? tr("Saved.") : tr("It still cannot be saved."));
    }
    if (ui.kit.button(buttons.column(1, 3, 18), tr("Save elsewhere")))
      ui.screens.open<FileDialog>(FileDialog::Purpose::Write, datedName(tr("Factory")) + ".save",
                                  [this](Ui&, const std::filesystem::path& file) {
                                    writeSave(*shift_, file);
                                    saved_ = true;
                                  });
    if (ui.kit.button(buttons.column(2, 3, 18), tr("Lose the changes"))) ui.screens.pop();
  }

private:
  Autosaver autosaver_;
  std::shared_ptr<const Shift> shift_;
  bool saved_ = false;
};

} // namespace

void Autosaving::update(Ui& ui, const Shift& shift) {
  autosaver_.update(shift, ui.frameTime());
  const bool failing = !failure().empty();
  if (std::exchange(told_, failing) == failing) return;
  ui.notify(failing ? trf("The game is not being saved. {}", failure())
                    : tr("The game is being saved again."));
}

void Autosaving::finish(Ui& ui, std::shared_ptr<const Shift> shift) {
  autosaver_.finish(*shift);
  // A shift is a few minutes' play, which is not worth asking about twice.
  const bool worthAsking = shift->sandbox() || (!told_ && !shift->over());
  if (!failure().empty() && worthAsking)
    ui.screens.open<UnsavedDialog>(std::move(autosaver_), std::move(shift));
}

} // namespace rush
