#include "ui/desk/dialog.h"

#include "base/translate.h"
#include "ui/kit/prose.h"

namespace rush {

Box Dialog::card(Kit& kit, Vec inside, std::string_view title, Paint banner) {
  constexpr float margin = 26;
  constexpr float headroom = 44;
  const Box all = kit.canvas.bounds();
  // Oversized, because the dialog starts small.
  kit.canvas.fill(all.inset(-all.width / 8), paint::ink.faded(0.5F));
  Box box = all.centred(std::min(inside.x + 2 * margin, all.width - 32),
                        std::min(inside.y + headroom + margin, all.height - 56))
                .moved(0, 10);
  kit.panel(box, paint::cream, 22);
  const float titleWidth = std::min(kit.canvas.textWidth(title, Type::Heading) + 56, box.width - 40);
  const Box ribbon = Box::around({box.middle().x, box.y}, titleWidth, 48);
  kit.canvas.card(ribbon, banner, 14);
  kit.canvas.text(ribbon.inset(20, 0), title, {Type::Heading, paint::ink, Align::Centre});
  box.cutTop(headroom);
  box.cutBottom(margin);
  return box.inset(margin, 0);
}

Box Dialog::sideCard(Kit& kit, float insideHeight) {
  constexpr Vec margin{22, 18};
  const Box area = kit.canvas.bounds().inset(24).cutLeft(sideWidth);
  const Box box = area.centred(sideWidth, std::min(area.height, insideHeight + 2 * margin.y));
  kit.panel(box, paint::cream, 22);
  return box.inset(margin.x, margin.y);
}

void MessageDialog::widgets(Desk& desk) {
  const int count = static_cast<int>(choices_.size());
  const float width = std::max(text_.size() > 200 ? 780.F : 500.F, 200.F * count);
  const float textHeight = measureProse(desk.kit, text_, width - 24).y;
  Box box = card(desk.kit, {width, textHeight + 72}, title_, banner_);
  const Box buttons = box.cutBottom(46, 26).centred(std::min(width, 240.F * count), 46);

  Box page = desk.kit.beginScroll(box, textHeight, scroll_);
  drawProse(desk.kit, page.cutLeft(width - 24), text_);
  desk.kit.endScroll();

  for (int index = 0; index < count; ++index) {
    const Choice& choice = choices_[index];
    const auto shortcut = index == count - 1 ? std::optional{Control::Back} : std::nullopt;
    if (!desk.kit.button(buttons.column(index, count, 18), choice.label,
                         {.paint = choice.paint, .shortcut = shortcut}))
      continue;
    desk.screens.pop();
    if (choice.act) choice.act(desk);
  }
}

void showError(Desk& desk, std::string title, std::string text) {
  desk.screens.open<MessageDialog>(std::move(title), std::move(text), std::vector<Choice>{{tr("Close")}},
                                   paint::red);
}

} // namespace rush
