#include "ui/screens/hint_dialog.h"

#include "base/translate.h"
#include "plan/help.h"
#include "ui/screens/shift_screen.h"
#include "ui/screens/watch_screen.h"

namespace rush {

HintDialog::HintDialog(ShiftScreen& page)
    : page_(page), part_(solutionGhosts(*page.shift(), Reveal::Part)),
      all_(solutionGhosts(*page.shift(), Reveal::All)) {}

void HintDialog::sketch(Ui& ui, const std::vector<Placement>& ghosts) const {
  page_.shift()->perform(Action::sketch(ghosts));
  ui.notify(tr("Put each machine on its ghost, and it turns the right way by itself."));
}

void HintDialog::frame(Ui& ui) {
  const std::shared_ptr<Shift>& shift = page_.shift();
  Box box = card(ui, {470, 376}, tr("Need a hint?"));
  const bool closed =
      ui.kit.button(box.cutBottom(42).centred(200, 42), tr("Close"), {.shortcut = Control::Back});
  if (closed || ui.kit.pressed(Control::Hint)) return ui.screens.pop();

  int number = 0;
  const auto step = [&](std::string_view title, std::string_view detail, bool available) {
    const Box place = box.cutTop(62, 18);
    const Touch touch = ui.kit.touch(place, {.enabled = available, .preferred = true});
    Box face = ui.kit.raised(place, touch, available ? paint::white : paint::sand).inset(14, 8);
    const Box badge = face.cutLeft(36, 14);
    const float strength = available ? 1 : 0.4F;
    ui.canvas.disc(badge.middle(), 18,
                   paint::yellow.mixed(paint::orange, static_cast<float>(number) / 3).faded(strength));
    ui.canvas.text(badge, std::to_string(++number), {Type::Label, paint::ink.faded(strength), Align::Centre});
    ui.canvas.text(face.cutTop(26), title, {Type::Label, paint::ink.faded(strength)});
    ui.canvas.text(face, detail, {Type::Caption, paint::slate.faded(strength)});
    if (touch.clicked) ui.screens.pop();
    return touch.clicked;
  };
  if (step(tr("The recipes"), tr("What makes what, from the door to the order."), true))
    page_.openBriefing(ui, true);
  if (step(tr("Part of the plan"), tr("A few ghosts on the floor. The rest is yours."), !part_.empty()))
    sketch(ui, part_);
  if (step(tr("The whole plan"), tr("Ghosts of all that this order needs."), !all_.empty())) sketch(ui, all_);
  if (step(tr("Watch the autopilot"), tr("Your own shift waits for you."), !shift->level().solution.empty()))
    watchSolution(ui, shift->sharedLevel());
}

} // namespace rush
