#include "ui/shift/hint_dialog.h"

#include "base/translate.h"
#include "plan/help.h"
#include "ui/shift/shift_screen.h"
#include "ui/shift/watch_screen.h"

namespace rush {

HintDialog::HintDialog(ShiftScreen& page)
    : page_(page), part_(solutionGhosts(*page.shift(), Reveal::Part)),
      all_(solutionGhosts(*page.shift(), Reveal::All)) {}

void HintDialog::sketch(Kit& kit, const std::vector<Placement>& ghosts) const {
  page_.shift()->perform(Action::clearSketch());
  page_.shift()->perform(Action::sketch(ghosts));
  kit.notify(tr("Put each machine on its ghost, and it turns the right way by itself."));
}

void HintDialog::widgets(Desk& desk) {
  const std::shared_ptr<Shift>& shift = page_.shift();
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
  if (step(tr("Part of the plan"), tr("A few ghosts on the floor. The rest is yours."), !part_.empty()))
    sketch(desk.kit, part_);
  if (step(tr("The whole plan"), tr("Ghosts of all that this order needs."), !all_.empty()))
    sketch(desk.kit, all_);
  if (step(tr("Watch the autopilot"), tr("Your own shift waits for you."), !shift->level().solution.empty()))
    watchSolution(desk, shift->sharedLevel());
}

} // namespace rush
