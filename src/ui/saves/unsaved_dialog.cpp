#include "ui/saves/unsaved_dialog.h"

#include "base/translate.h"
#include "ui/kit/prose.h"

namespace rush {

void UnsavedDialog::frame(Ui& ui) {
  if (!ui.screens.onTop(*this)) return;
  if (saved_) return ui.screens.pop();
  constexpr float width = 700;
  const float height = measureProse(ui.kit, work_.failure, width).y;
  Box box = card(ui, {width, height + 72}, work_.title, paint::red);
  const Box buttons = box.cutBottom(46, 26);
  drawProse(ui.kit, box, work_.failure);
  if (ui.kit.button(buttons.column(0, 3, 18), work_.retryLabel, {.paint = paint::yellow})) {
    work_.failure = work_.retry();
    saved_ = work_.failure.empty();
    ui.notify(saved_ ? tr("Saved.") : tr("It still cannot be saved."));
  }
  if (ui.kit.button(buttons.column(1, 3, 18), tr("Save elsewhere")))
    ui.screens.open<FileDialog>(FileDialog::Purpose::Write, work_.fileName,
                                [this](Ui& target, const std::filesystem::path& file) {
                                  work_.write(target, file);
                                  saved_ = true;
                                });
  if (ui.kit.button(buttons.column(2, 3, 18), tr("Lose the changes"))) ui.screens.pop();
}

} // namespace rush
