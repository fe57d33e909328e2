#include "ui/screens/dialog.h"

#include "base/translate.h"
#include "ui/kit/prose.h"

namespace rush {

Box Dialog::card(Ui& ui, Vec inside, std::string_view title, Paint banner) {
  constexpr float margin = 26;
  constexpr float headroom = 44;
  const Box all = ui.canvas.bounds();
  // Oversized, because the dialog starts small.
  ui.canvas.fill(all.inset(-all.width / 8), paint::ink.faded(0.5F));
  Box box = all.centred(std::min(inside.x + 2 * margin, all.width - 32),
                        std::min(inside.y + headroom + margin, all.height - 56))
                .moved(0, 10);
  ui.kit.panel(box, paint::cream, 22);
  const float titleWidth = std::min(ui.canvas.textWidth(title, Type::Heading) + 56, box.width - 40);
  const Box ribbon = Box::around({box.middle().x, box.y}, titleWidth, 48);
  ui.canvas.card(ribbon, banner, 14);
  ui.canvas.text(ribbon.inset(20, 0), title, {Type::Heading, paint::ink, Align::Centre});
  box.cutTop(headroom);
  box.cutBottom(margin);
  return box.inset(margin, 0);
}

Box Dialog::sideCard(Ui& ui, float insideHeight) {
  constexpr Vec margin{22, 18};
  const Box area = ui.canvas.bounds().inset(24).cutLeft(sideWidth);
  const Box box = area.centred(sideWidth, std::min(area.height, insideHeight + 2 * margin.y));
  ui.kit.panel(box, paint::cream, 22);
  return box.inset(margin.x, margin.y);
}

void MessageDialog::frame(Ui& ui) {
  const int count = static_cast<int>(choices_.size());
  const float width = std::max(text_.size() > 200 ? 780.F : 500.F, 200.F * count);
  const float textHeight = measureProse(ui.kit, text_, width - 24).y;
  Box box = card(ui, {width, textHeight + 72}, title_, banner_);
  const Box buttons = box.cutBottom(46, 26).centred(std::min(width, 240.F * count), 46);

  Box page = ui.kit.beginScroll(box, textHeight, scroll_);
  drawProse(ui.kit, page.cutLeft(width - 24), text_);
  ui.kit.endScroll();

  for (int index = 0; index < count; ++index) {
    const Choice& choice = choices_[index];
    const auto shortcut = index == count - 1 ? std::optional{Control::Back} : std::nullopt;
    if (!ui.kit.button(buttons.column(index, count, 18), choice.label,
                       {.paint = choice.paint, .shortcut = shortcut}))
      continue;
    ui.screens.pop();
    if (choice.act) choice.act(ui);
  }
}

void showError(Ui& ui, std::string title, std::string text) {
  ui.screens.open<MessageDialog>(std::move(title), std::move(text), std::vector<Choice>{{tr("Close")}},
                                 paint::red);
}

} // namespace rush
