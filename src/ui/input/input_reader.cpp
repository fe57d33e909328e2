#include "ui/input/input_reader.h"

#include <SDL_events.h>
#include <algorithm>

namespace rush {
namespace {

constexpr float deadZone = 0.22F;
constexpr float pressedFrom = 0.5F;
constexpr float firstRepeat = 0.4F;
constexpr float laterRepeats = 0.1F;

PadStyle styleOf(SDL_JoystickID pad) {
  switch (SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(pad))) {
  case SDL_CONTROLLER_TYPE_PS3:
  case SDL_CONTROLLER_TYPE_PS4:
  case SDL_CONTROLLER_TYPE_PS5: return PadStyle::PlayStation;
  case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
  case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadStyle::Nintendo;
  default: return PadStyle::Xbox;
  }
}

void update(Input::Switch& state, float strength) {
  const bool held = strength >= pressedFrom;
  const bool pressed = held && !state.held;
  state = {strength, held, pressed, !held && state.held, pressed};
}

bool holdsCtrl(const std::set<int>& keys) {
  return keys.contains(SDL_SCANCODE_LCTRL) || keys.contains(SDL_SCANCODE_RCTRL);
}

/// The key's own letter. One that the layout lacks, as Cyrillic and Greek lack all, lies where QWERTY has it.
SDL_Keycode shortcutOn(SDL_Scancode key) {
  const SDL_Keycode own = SDL_GetKeyFromScancode(key);
  if ((own >= SDLK_a && own <= SDLK_z) || key < SDL_SCANCODE_A || key > SDL_SCANCODE_Z) return own;
  const SDL_Keycode qwerty = SDLK_a + (key - SDL_SCANCODE_A);
  return SDL_GetScancodeFromKey(qwerty) == SDL_SCANCODE_UNKNOWN ? qwerty : own;
}

Vec pixelAt(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

} // namespace

void InputReader::feed(const SDL_Event& event) {
  using enum Change::Kind;
  switch (event.type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    waiting_.push_back({event.key.repeat ? KeyRepeat : Key, event.key.keysym.scancode,
                        event.type == SDL_KEYDOWN ? 1.F : 0.F});
    break;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_RIGHT) break;
    waiting_.push_back({Button, event.button.button - SDL_BUTTON_LEFT,
                        event.type == SDL_MOUSEBUTTONDOWN ? 1.F : 0.F,
                        pixelAt(event.button.x, event.button.y)});
    break;
  case SDL_MOUSEMOTION: waiting_.push_back({Motion, 0, 0, pixelAt(event.motion.x, event.motion.y)}); break;
  case SDL_MOUSEWHEEL: waiting_.push_back({Wheel, 0, static_cast<float>(event.wheel.y)}); break;
  case SDL_TEXTINPUT: waiting_.push_back({.kind = Text, .text = event.text.text}); break;
  case SDL_DROPFILE: waiting_.push_back({.kind = Drop, .text = event.drop.file}); break;
  case SDL_WINDOWEVENT:
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
      waiting_.push_back({Interruption});
      focused_ = false;
    }
    focused_ |= event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    break;
  default: feedPad(event);
  }
}

void InputReader::feedPad(const SDL_Event& event) {
  using enum Change::Kind;
  switch (event.type) {
  case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
  case SDL_CONTROLLERDEVICEREMOVED:
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    if (device_ != Device::Gamepad) break;
    waiting_.push_back({Interruption});
    device_ = Device::Keyboard;
    break;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    if (event.cbutton.button >= firstPadAxis) break;
    padStyle_ = styleOf(event.cbutton.which);
    waiting_.push_back({Pad, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN ? 1.F : 0.F});
    break;
  case SDL_CONTROLLERAXISMOTION:
    if (event.caxis.axis >= SDL_CONTROLLER_AXIS_MAX) break;
    padStyle_ = styleOf(event.caxis.which);
    for (const bool positive : {false, true}) {
      const float tilt = static_cast<float>(event.caxis.value) / (positive ? 32767.F : -32768.F);
      waiting_.push_back(
          {Pad, padAxis(event.caxis.axis, positive), std::max(0.F, (tilt - deadZone) / (1 - deadZone))});
    }
    break;
  default: break;
  }
}

bool InputReader::apply(const Change& change) {
  using enum Change::Kind;
  switch (change.kind) {
  case Key:
    if (change.value == 0) return keys_.erase(change.code) > 0;
    keys_.insert(change.code);
    device_ = Device::Keyboard;
    [[fallthrough]];
  case KeyRepeat:
    input_.key = change.code;
    input_.keyRepeats = change.kind == KeyRepeat;
    return change.kind == Key;
  case Pad: {
    const bool was = pad_[change.code] >= pressedFrom;
    const bool is = change.value >= pressedFrom;
    pad_[change.code] = change.value;
    if (is) device_ = Device::Gamepad;
    if (is && !was) input_.pad = change.code;
    return is != was;
  }
  case Button: buttons_[change.code] = change.value > 0; [[fallthrough]];
  case Motion:
    // A window that opens under the pointer is told of a motion that nobody made.
    if (change.kind == Button || (pixel_ && change.pixel != *pixel_)) device_ = Device::Pointer;
    pixel_ = change.pixel;
    return change.kind == Button;
  case Wheel: input_.wheel += change.value; return false;
  case Text:
    // With Ctrl, a Latin letter makes no text, but any other does.
    if (!holdsCtrl(keys_)) input_.typed += change.text;
    return false;
  case Drop: input_.droppedFile = change.text; return true;
  case Interruption:
    keys_.clear();
    pad_ = {};
    buttons_ = {};
    input_.interrupted = true;
    return true;
  }
  return false;
}

const Input& InputReader::nextFrame(const Bindings& bindings, float seconds, float pixelsPerUnit) {
  const std::optional<Vec> pixelBefore = pixel_;
  input_ = {input_.controls, input_.buttons};
  for (bool full = false; !full && !waiting_.empty(); waiting_.pop_front()) full = apply(waiting_.front());

  if (pixel_) input_.pointer = *pixel_ * (1 / pixelsPerUnit);
  if (pixel_ && pixelBefore) input_.pointerMotion = (*pixel_ - *pixelBefore) * (1 / pixelsPerUnit);
  input_.shift = keys_.contains(SDL_SCANCODE_LSHIFT) || keys_.contains(SDL_SCANCODE_RSHIFT);
  input_.ctrl = holdsCtrl(keys_);
  if (input_.ctrl) input_.shortcut = shortcutOn(static_cast<SDL_Scancode>(input_.key));
  for (std::size_t index = 0; index < buttons_.size(); ++index)
    update(input_.buttons[index], buttons_[index] ? 1 : 0);
  readControls(bindings, seconds);
  return input_;
}

void InputReader::readControls(const Bindings& bindings, float seconds) {
  const auto keyStrength = [&](int key) { return key != 0 && keys_.contains(key) ? 1.F : 0.F; };
  const auto padStrength = [&](PadInput pad) { return pad == noPadInput ? 0.F : pad_[pad]; };
  for (std::size_t index = 0; index < allControls().size(); ++index) {
    const Binding& binding = bindings[static_cast<Control>(index)];
    Input::Switch& state = input_.controls[index];
    update(state, std::max({keyStrength(binding.key), keyStrength(binding.otherKey), padStrength(binding.pad),
                            padStrength(binding.otherPad)}));
    // One slow frame is not a long hold.
    untilRepeat_[index] = state.pressed ? firstRepeat : untilRepeat_[index] - std::min(seconds, laterRepeats);
    if (state.held && untilRepeat_[index] <= 0) {
      state.repeated = true;
      untilRepeat_[index] = laterRepeats;
    }
  }
}

bool InputReader::busy() const {
  const auto active = [](const Input::Switch& state) { return state.strength > 0 || state.released; };
  return !waiting_.empty() || input_.pointerMotion != Vec{} || input_.wheel != 0 || input_.key != 0 ||
         std::any_of(input_.controls.begin(), input_.controls.end(), active) ||
         std::any_of(input_.buttons.begin(), input_.buttons.end(), active);
}

} // namespace rush
