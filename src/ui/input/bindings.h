#pragma once

#include "ui/input/controls.h"

#include <optional>
#include <string>
#include <vector>

namespace rush {

/// The places of a Binding that the player can fill.
enum class BindingSlot : std::uint8_t { Key, OtherKey, Pad };

/// Which keys and buttons work each control.
class Bindings {
public:
  /// The usual ones.
  Bindings();
  bool operator==(const Bindings&) const = default;

  const Binding& operator[](Control control) const { return bindings_[static_cast<std::size_t>(control)]; }
  Binding& operator[](Control control) { return bindings_[static_cast<std::size_t>(control)]; }

  /// What an empty slot holds.
  static constexpr int unbound(BindingSlot slot) { return slot == BindingSlot::Pad ? noPadInput : 0; }
  /// A scancode or a PadInput.
  int in(Control control, BindingSlot slot) const;
  /// Another control that this key or button would work at the same moment as `control`.
  std::optional<Control> rivalFor(Control control, BindingSlot slot, int input) const;
  /// Rivals lose the input, and get the one that it replaces if that is free for them.
  void bind(Control control, BindingSlot slot, int input);

  /// Gives up each key or button of this control that another has too.
  void yield(Control control);

private:
  std::vector<Binding> bindings_;
};

/// The family of a gamepad, which decides what its buttons are called.
enum class PadStyle : std::uint8_t { Xbox, PlayStation, Nintendo };

} // namespace rush
