#include "ui/editor/problem_dialog.h"

#include "base/translate.h"
#include "ui/editor/editor_screen.h"

namespace rush {

ProblemDialog::ProblemDialog(const std::filesystem::path& file)
    : title_(tr("This level has errors")), file_(file), live_(file), problems_(live_->problems()) {}

void ProblemDialog::widgets(Desk& desk) {
  if (live_ && live_->poll()) {
    desk.screens.pop();
    desk.routes.openFile(file_);
    return;
  }
  if (live_ && textOf(live_->problems()) != textOf(problems_)) {
    problems_ = live_->problems();
    desk.kit.wake();
  }

  constexpr float width = 700;
  const float noteHeight = live_ ? 34 : 0;
  Box box = card(desk.kit, {width, ProblemList::heightOfRows(desk.kit, width, problems_) + noteHeight + 108},
                 title_, paint::red);
  const int count = live_ ? 2 : 1;
  const Box buttons = box.cutBottom(46, 20).centred(260.F * count, 46);
  desk.canvas.text(box.cutTop(28, 12).inset(4, 0), problems_.empty() ? "" : problems_.front().file.string());
  if (live_)
    desk.canvas.text(box.cutBottom(noteHeight - 10, 10),
                     tr("Mend the file and save it, and the level starts by itself."),
                     {Type::Caption, paint::slate, Align::Centre});
  list_.drawRows(desk.kit, box, problems_);

  if (live_ && desk.kit.button(buttons.column(0, count, 18), tr("Open in the editor"),
                               {.paint = paint::yellow, .symbol = Symbol::Pencil})) {
    desk.screens.pop();
    openEditor(desk, file_);
  } else if (desk.kit.button(buttons.column(count - 1, count, 18), tr("Close"),
                             {.shortcut = Control::Back})) {
    desk.screens.pop();
  }
}

} // namespace rush
