#pragma once

#include "ui/screens/dialog.h"

namespace rush {

/// Waits for the key or button that a control is to have, and warns if another has that already.
class RebindDialog : public Dialog {
public:
  RebindDialog(Control control, BindingSlot slot) : control_(control), slot_(slot) {}
  void frame(Ui& ui) override;

private:
  void offer(Ui& ui, int input) const;

  Control control_;
  BindingSlot slot_;
  /// Every key can be bound, so waiting is the way out for someone with no pointer.
  float secondsLeft_ = 6;
};

} // namespace rush
