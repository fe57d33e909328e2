#include "ui/shift/hint_dialog.h"

#include "base/translate.h"
#include "plan/help.h"
#include "ui/shift/shift_screen.h"
#include "ui/shift/watch_screen.h"

namespace rush {

HintDialog::HintDialog(ShiftScreen& page)
    : page_(page), advice_(adviceFromSolution(*page.shift())),
      solved_([level = page.shift()->sharedLevel()](const std::atomic<bool>& stop) {
        return withSomeSolution(level, stop);
      }) {
  if (!advice_)
    thinking_.emplace([situation = Situation(*page.shift())](const std::atomic<bool>& stop) {
      return situation.advise(stop);
    });
}

void HintDialog::give(Kit& kit, const Advice& advice) const {
  page_.shift()->perform(Action::clearSketch());
  page_.showAdvice(advice);
  if (advice.ghosts.empty()) return;
  page_.shift()->perform(Action::sketch(advice.ghosts));
  kit.notify(tr("Put each machine on its ghost, and it turns the right way by itself."));
}

void HintDialog::widgets(Desk& desk) {
  if (thinking_ && thinking_->result() != nullptr) {
    advice_ = *thinking_->result();
    thinking_.reset();
  }
  const std::shared_ptr<const Level>* solved = solved_.result();
  if (thinking_ || solved == nullptr) desk.kit.wake();
  Box box = card(desk.kit, {470, 376}, tr("Need a hint?"));
  const bool closed =
      desk.kit.button(box.cutBottom(42).centred(200, 42), tr("Close"), {.shortcut = Control::Back});
  if (closed || desk.kit.pressed(Control::Hint)) return desk.screens.pop();

  int number = 0;
  const auto step = [&](std::string_view title, std::string_view detail, bool available) {
    const Box place = box.cutTop(62, 18);
    const Touch touch = desk.kit.touch(place, {.enabled = available, .preferred = true});
    Box face = desk.kit.raised(place, touch, available ? paint::white : paint::sand).inset(14, 8);
    const Box badge = face.cutLeft(36, 14);
    const float strength = available ? 1 : 0.4F;
    desk.canvas.disc(badge.middle(), 18,
                     paint::yellow.mixed(paint::orange, static_cast<float>(number) / 3).faded(strength));
    desk.canvas.text(badge, std::to_string(++number),
                     {Type::Label, paint::ink.faded(strength), Align::Centre});
    desk.canvas.text(face.cutTop(26), title, {Type::Label, paint::ink.faded(strength)});
    desk.canvas.text(face, detail, {Type::Caption, paint::slate.faded(strength)});
    if (touch.clicked) desk.screens.pop();
    return touch.clicked;
  };
  if (step(tr("The recipes"), tr("What makes what, from the door to the order."), true))
    page_.openBriefing(desk, true);
  const bool advises = advice_ && !advice_->empty();
  const std::string whyNot = thinking_ ? tr("Looking at what you have built…")
                             : advice_ ? tr("What you have built will work.")
                                       : tr("No way on from here was found.");
  if (step(tr("Part of the plan"), advises ? tr("A few ghosts on the floor. The rest is yours.") : whyNot,
           advises))
    give(desk.kit, partOf(*advice_));
  if (step(tr("The whole plan"), tr("All that your factory still needs for this order."), advises))
    give(desk.kit, *advice_);
  if (step(tr("Watch the autopilot"), tr("Your own shift waits for you."),
           solved != nullptr && *solved != nullptr))
    watchSolution(desk, *solved);
}

} // namespace rush
