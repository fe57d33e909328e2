#include "ui/input/input_reader.h"

#include <SDL_events.h>

#include <algorithm>
#include <utility>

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

void update(Input::Switch& state, float strength, float seconds) {
  const bool held = strength >= pressedFrom;
  const bool pressed = held && !state.held;
  const bool released = !held && state.held;
  // One slow frame is not a long hold.
  const float wait = pressed ? firstRepeat : state.untilRepeat - std::min(seconds, laterRepeats);
  const bool again = held && wait <= 0;
  state = {strength, held, pressed, released, again ? laterRepeats : wait, pressed || again};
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

bool onRightHalf(const Bindings& bindings, int key) {
  return std::ranges::any_of(allControls(), [&](const ControlInfo& info) {
    const Binding& binding = bindings[info.control];
    return info.standsFor != info.control && (binding.key == key || binding.otherKey == key);
  });
}

bool walks(const Bindings& bindings, int key) {
  using enum Control;
  return std::ranges::any_of(std::array{WalkUp, WalkLeft, WalkDown, WalkRight},
                             [&](Control way) { return bindings[way].key == key; });
}

/// What carries over from one frame to the next.
Input following(const Input& last) {
  return {
      .controls = last.controls, .buttons = last.buttons, .device = last.device, .padStyle = last.padStyle};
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
  case SDL_CONTROLLERDEVICEADDED:
    if (SDL_GameControllerOpen(event.cdevice.which) != nullptr)
      waiting_.push_back({.kind = Plugging, .pad = SDL_JoystickGetDeviceInstanceID(event.cdevice.which)});
    break;
  case SDL_CONTROLLERDEVICEREMOVED:
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    waiting_.push_back({.kind = Unplugging, .pad = event.cdevice.which});
    break;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    if (event.cbutton.button >= firstPadAxis) break;
    pads_[event.cbutton.which].style = styleOf(event.cbutton.which);
    waiting_.push_back({Pad,
                        event.cbutton.button,
                        event.type == SDL_CONTROLLERBUTTONDOWN ? 1.F : 0.F,
                        {},
                        {},
                        event.cbutton.which});
    break;
  case SDL_CONTROLLERAXISMOTION:
    if (event.caxis.axis >= SDL_CONTROLLER_AXIS_MAX) break;
    pads_[event.caxis.which].style = styleOf(event.caxis.which);
    for (const bool positive : {false, true}) {
      const float tilt = static_cast<float>(event.caxis.value) / (positive ? 32767.F : -32768.F);
      waiting_.push_back({Pad,
                          padAxis(event.caxis.axis, positive),
                          std::max(0.F, (tilt - deadZone) / (1 - deadZone)),
                          {},
                          {},
                          event.caxis.which});
    }
    break;
  default: break;
  }
}

void InputReader::touch(Source source) {
  const auto note = [&](Input& input) {
    input.device = isPad(source)             ? Device::Gamepad
                   : source == pointerSource ? Device::Pointer
                                             : Device::Keyboard;
    if (isPad(source)) input.padStyle = pads_[source].style;
  };
  note(input_);
  for (Seat& seat : seating.seats())
    if (&seat == seating.seatOf(source)) note(seat.input);
}

bool InputReader::apply(const Change& change, const Bindings& bindings) {
  using enum Change::Kind;
  switch (change.kind) {
  case Key:
    if (change.value == 0) return keys_.erase(change.code) > 0;
    keys_.insert(change.code);
    seating.keyPressed(walks(bindings, change.code));
    touch(onRightHalf(bindings, change.code) ? rightKeysSource : leftKeysSource);
    [[fallthrough]];
  case KeyRepeat:
    input_.key = change.code;
    input_.keyRepeats = change.kind == KeyRepeat;
    return change.kind == Key;
  case Pad: {
    const bool was = std::exchange(pads_[change.pad].strengths[change.code], change.value) >= pressedFrom;
    const bool is = change.value >= pressedFrom;
    if (is && !was) {
      input_.pad = change.code;
      seating.padPressed(change.pad, change.code == bindings[Control::Pause].pad,
                         change.code == bindings[Control::Use].pad);
    }
    if (is) touch(change.pad);
    return is != was;
  }
  case Button: buttons_[change.code] = change.value > 0; [[fallthrough]];
  case Motion:
    // A window that opens under the pointer is told of a motion that nobody made.
    if (change.kind == Button || (pixel_ && change.pixel != *pixel_)) touch(pointerSource);
    pixel_ = change.pixel;
    return change.kind == Button;
  case Wheel: input_.wheel += change.value; return false;
  case Text:
    // With Ctrl, a Latin letter makes no text, but any other does.
    if (!holdsCtrl(keys_)) input_.typed += change.text;
    return false;
  case Drop: input_.droppedFile = change.text; return true;
  case Plugging: seating.plugIn(change.pad); return false;
  case Unplugging:
    pads_.erase(change.pad);
    input_.interrupted =
        seating.unplug(change.pad) && (seating.seats().size() > 1 || input_.device == Device::Gamepad);
    if (input_.interrupted) touch(leftKeysSource);
    return true;
  case Interruption:
    keys_.clear();
    for (auto& pad : pads_) pad.second.strengths = {};
    buttons_ = {};
    input_.interrupted = true;
    return true;
  }
  return false;
}

const Input& InputReader::nextFrame(const Bindings& bindings, float seconds, float pixelsPerUnit) {
  const std::optional<Vec> pixelBefore = pixel_;
  input_ = following(input_);
  seating.knocking.reset();
  // Keyboard and pointer count as one, since a click depends on the keys that are down.
  std::set<Source> served;
  for (auto change = waiting_.begin(); change != waiting_.end();) {
    const bool ofPad = change->kind == Change::Kind::Pad;
    if (ofPad ? served.contains(change->pad)
              : served.contains(noSource) || (isPad(change->pad) && change != waiting_.begin())) {
      ++change;
      continue;
    }
    if (apply(*change, bindings)) served.insert(ofPad ? change->pad : noSource);
    change = waiting_.erase(change);
  }

  if (pixel_) input_.pointer = *pixel_ * (1 / pixelsPerUnit);
  if (pixel_ && pixelBefore) input_.pointerMotion = (*pixel_ - *pixelBefore) * (1 / pixelsPerUnit);
  input_.ctrl = holdsCtrl(keys_);
  if (input_.ctrl) input_.shortcut = shortcutOn(static_cast<SDL_Scancode>(input_.key));
  read(input_, nullptr, bindings, seconds);
  for (Seat& seat : seating.seats()) {
    Input& own = seat.input = following(seat.input);
    if (seating.seatOf(pointerSource) == &seat) {
      own.pointer = input_.pointer;
      own.pointerMotion = input_.pointerMotion;
    }
    if (seating.seatOf(leftKeysSource) == &seat) {
      own.ctrl = input_.ctrl;
      own.shortcut = input_.shortcut;
    }
    if (seat.source == pointerSource) own.device = Device::Pointer;
    if (isPad(seat.source) && seating.seatOf(leftKeysSource) != &seat &&
        seating.seatOf(pointerSource) != &seat) {
      own.device = Device::Gamepad;
      own.padStyle = pads_[seat.source].style;
    }
    own.rightKeys = seat.source == rightKeysSource;
    read(own, &seat, bindings, seconds);
  }
  return input_;
}

void InputReader::read(Input& input, const Seat* seat, const Bindings& bindings, float seconds) const {
  const auto has = [&](Source source) { return seat == nullptr || seating.seatOf(source) == seat; };
  const bool split = seating.seatOf(leftKeysSource) != seating.seatOf(rightKeysSource);
  const auto down = [&](int key) {
    return keys_.contains(key) && key != 0 &&
           has(split && onRightHalf(bindings, key) ? rightKeysSource : leftKeysSource);
  };
  std::array<float, std::tuple_size_v<decltype(Input::controls)>> strengths{};
  for (const ControlInfo& info : allControls()) {
    const Binding& binding = bindings[info.control];
    float strength = down(binding.key) || down(binding.otherKey) ? 1 : 0;
    for (const auto& [source, pad] : pads_)
      for (const PadInput each : {binding.pad, binding.otherPad})
        if (each != noPadInput && has(source)) strength = std::max(strength, pad.strengths[each]);
    if (input.rightKeys && info.standsFor == info.control) continue;
    strengths[static_cast<std::size_t>(input.rightKeys ? info.standsFor : info.control)] = strength;
  }
  for (std::size_t index = 0; index < allControls().size(); ++index)
    update(input.controls[index], strengths[index], seconds);
  for (std::size_t index = 0; index < buttons_.size(); ++index)
    update(input.buttons[index], buttons_[index] && has(pointerSource) ? 1 : 0, seconds);
  input.shift = down(SDL_SCANCODE_LSHIFT) || down(SDL_SCANCODE_RSHIFT);
  input.alongGrid = keysAlongGrid && input.device != Device::Gamepad;
}

bool InputReader::busy() const {
  const auto active = [](const Input::Switch& state) { return state.strength > 0 || state.released; };
  return !waiting_.empty() || input_.pointerMotion != Vec{} || input_.wheel != 0 || input_.key != 0 ||
         std::any_of(input_.controls.begin(), input_.controls.end(), active) ||
         std::any_of(input_.buttons.begin(), input_.buttons.end(), active);
}

} // namespace rush
