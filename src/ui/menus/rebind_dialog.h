#pragma once

#include "ui/desk/dialog.h"

namespace rush {

/// Waits for the key or button that a control is to have, and warns if another has that already.
class RebindDialog : public Dialog {
public:
  RebindDialog(Bindings& bindings, Control control, BindingSlot slot)
      : bindings_(bindings), control_(control), slot_(slot) {}
  void widgets(Desk& desk) override;

private:
  void offer(Desk& desk, int input) const;

  Bindings& bindings_;
  Control control_;
  BindingSlot slot_;
  /// Every key can be bound, so waiting is the way out for someone with no pointer.
  float secondsLeft_ = 6;
};

} // namespace rush
