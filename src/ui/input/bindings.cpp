#include "ui/input/bindings.h"

#include <array>
#include <utility>

namespace rush {
namespace {

constexpr std::array fields{&Binding::key, &Binding::otherKey, &Binding::pad};

/// The field of `binding` that holds this input of the slot's device, or null.
int Binding::*holder(const Binding& binding, BindingSlot slot, int input) {
  const auto places = slot == BindingSlot::Pad ? std::array{&Binding::pad, &Binding::otherPad}
                                               : std::array{&Binding::key, &Binding::otherKey};
  for (const auto place : places)
    if (binding.*place == input && input != Bindings::unbound(slot)) return place;
  return nullptr;
}

} // namespace

Bindings::Bindings() {
  for (const ControlInfo& info : allControls()) bindings_.push_back(info.usual);
}

int Bindings::in(Control control, BindingSlot slot) const {
  return (*this)[control].*fields[static_cast<std::size_t>(slot)];
}

std::optional<Control> Bindings::rivalFor(Control control, BindingSlot slot, int input) const {
  for (const ControlInfo& other : allControls())
    if (other.control != control && (other.heard & infoOf(control).heard) &&
        holder((*this)[other.control], slot, input))
      return other.control;
  return std::nullopt;
}

void Bindings::bind(Control control, BindingSlot slot, int input) {
  const int replaced = std::exchange((*this)[control].*fields[static_cast<std::size_t>(slot)], input);
  while (const std::optional<Control> rival = rivalFor(control, slot, input)) {
    const bool free = replaced != input && !rivalFor(*rival, slot, replaced);
    (*this)[*rival].*holder((*this)[*rival], slot, input) = free ? replaced : unbound(slot);
  }
}

void Bindings::yield(Control control) {
  for (const BindingSlot slot : {BindingSlot::Key, BindingSlot::OtherKey, BindingSlot::Pad})
    if (rivalFor(control, slot, in(control, slot))) bind(control, slot, unbound(slot));
}

} // namespace rush
