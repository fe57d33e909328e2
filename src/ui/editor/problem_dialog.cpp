#include "ui/editor/problem_dialog.h"

#include "base/translate.h"
#include "ui/editor/editor_screen.h"
#include "ui/open_file.h"

namespace rush {

ProblemDialog::ProblemDialog(const std::filesystem::path& file)
    : title_(tr("This level has errors")), file_(file), live_(file), problems_(live_->problems()) {}

void ProblemDialog::frame(Ui& ui) {
  if (live_ && live_->poll()) {
    ui.screens.pop();
    openFile(ui, file_);
    return;
  }
  if (live_ && textOf(live_->problems()) != textOf(problems_)) {
    problems_ = live_->problems();
    ui.wake();
  }

  constexpr float width = 700;
  const float noteHeight = live_ ? 34 : 0;
  Box box = card(ui, {width, ProblemList::heightOfRows(ui, width, problems_) + noteHeight + 108}, title_,
                 paint::red);
  const int count = live_ ? 2 : 1;
  const Box buttons = box.cutBottom(46, 20).centred(260.F * count, 46);
  ui.canvas.text(box.cutTop(28, 12).inset(4, 0), problems_.empty() ? "" : problems_.front().file.string());
  if (live_)
    ui.canvas.text(box.cutBottom(noteHeight - 10, 10),
                   tr("Mend the file and save it, and the level starts by itself."),
                   {Type::Caption, paint::slate, Align::Centre});
  list_.drawRows(ui, box, problems_);

  if (live_ && ui.kit.button(buttons.column(0, count, 18), tr("Open in the editor"),
                             {.paint = paint::yellow, .symbol = Symbol::Pencil})) {
    ui.screens.pop();
    openEditor(ui, file_);
  } else if (ui.kit.button(buttons.column(count - 1, count, 18), tr("Close"), {.shortcut = Control::Back})) {
    ui.screens.pop();
  }
}

} // namespace rush
