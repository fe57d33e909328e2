#include "ui/saves/unsaved_dialog.h"

#include "base/translate.h"
#include "ui/kit/prose.h"

namespace rush {

void UnsavedDialog::widgets(Desk& desk) {
  if (!desk.screens.onTop(*this)) return;
  if (saved_) return desk.screens.pop();
  constexpr float width = 700;
  const float height = measureProse(desk.kit, work_.failure, width).y;
  Box box = card(desk.kit, {width, height + 72}, work_.title, paint::red);
  const Box buttons = box.cutBottom(46, 26);
  drawProse(desk.kit, box, work_.failure);
  if (desk.kit.button(buttons.column(0, 3, 18), work_.retryLabel, {.paint = paint::yellow})) {
    work_.failure = work_.retry();
    saved_ = work_.failure.empty();
    desk.kit.notify(saved_ ? tr("Saved.") : tr("It still cannot be saved."));
  }
  if (desk.kit.button(buttons.column(1, 3, 18), tr("Save elsewhere")))
    desk.screens.open<FileDialog>(FileDialog::Purpose::Write, work_.fileName,
                                  [this](Desk& target, const std::filesystem::path& file) {
                                    work_.write(target, file);
                                    saved_ = true;
                                  });
  if (desk.kit.button(buttons.column(2, 3, 18), tr("Lose the changes"))) desk.screens.pop();
}

} // namespace rush
