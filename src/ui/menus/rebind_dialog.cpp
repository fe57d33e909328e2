#include "ui/menus/rebind_dialog.h"

#include "base/translate.h"

namespace rush {

void RebindDialog::offer(Desk& desk, int input) const {
  const auto bind = [&bindings = bindings_, control = control_, slot = slot_, input](Desk&) {
    bindings.bind(control, slot, input);
  };
  const std::optional<Control> rival = bindings_.rivalFor(control_, slot_, input);
  if (!rival) return bind(desk);
  const char* rivalName = infoOf(*rival).name;
  if (!rivalName) return showError(desk, tr("Already in use"), tr("The menus need that one."));
  desk.screens.open<MessageDialog>(
      tr("Already in use"),
      trf("That already works “{}”. Swap it with “{}”?", tr(rivalName), tr(infoOf(control_).name)),
      std::vector<Choice>{{tr("Swap"), bind, paint::yellow}, {tr("Cancel")}}, paint::orange);
}

void RebindDialog::widgets(Desk& desk) {
  const bool onPad = slot_ == BindingSlot::Pad;
  Box box = card(desk.kit, {440, 124}, tr(infoOf(control_).name));
  desk.canvas.text(box.cutTop(34, 8), onPad ? tr("Press a button on the gamepad.") : tr("Press a key."),
                   {Type::Label, paint::ink, Align::Centre});
  secondsLeft_ -= desk.kit.seconds();
  desk.kit.wake();
  desk.canvas.bar(box.cutTop(10), secondsLeft_ / 6, paint::orange);

  const Box buttons = box.cutBottom(42);
  const bool mayClear = slot_ != BindingSlot::Key;
  const bool cleared = desk.kit.button(buttons.column(0, 2, 18), tr("Clear"),
                                       {.rules = {.enabled = mayClear, .focusable = false}});
  const bool cancelled =
      desk.kit.button(buttons.column(1, 2, 18), tr("Cancel"), {.rules = {.focusable = false}});
  const Input& input = desk.kit.input();
  // A key that is still down from opening this dialog repeats, and that is no answer.
  const int answer = onPad ? input.pad : input.keyRepeats ? 0 : input.key;
  const bool answered = answer != Bindings::unbound(slot_);
  if (!answered && !cleared && !cancelled && secondsLeft_ > 0 && !desk.kit.pressed(Control::Back)) return;
  desk.screens.pop();
  if (answered || cleared) offer(desk, answer);
}

} // namespace rush
