#include "ui/kit/key_caps.h"

#include "base/translate.h"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

namespace rush {
namespace {

Type typeFor(float height) { return height < 27 ? Type::Caption : Type::Body; }

/// What is printed on the key in that position on the player's own keyboard.
std::string printedOn(SDL_Scancode key) {
  const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  return printed.empty() ? SDL_GetScancodeName(key) : printed;
}

/// The sandbox has more controls than a gamepad has buttons. This is the one that leads to the same thing.
Control standInOnPad(Control control) {
  using enum Control;
  if (control >= Belts && control <= Clipboard) return NextTool;
  if (control == Mirror || control == Call) return Configure;
  if (control == Throw) return Sweep;
  if (control == Overview) return ZoomOut;
  const bool inMenu =
      control == Halt || control == Stalls || control == Blueprints || control == FloorSettings;
  return inMenu ? Pause : control;
}

Cap faceButton(int index, PadStyle style) {
  if (style == PadStyle::PlayStation) {
    constexpr std::array symbols{Symbol::Cross, Symbol::Circle, Symbol::Square, Symbol::Triangle};
    return {.symbol = symbols[index], .round = true};
  }
  // SDL reports a Nintendo pad's buttons by their letters.
  constexpr std::array paints{paint::green, paint::red, paint::blue, paint::yellow};
  return {.label = {"ABXY"[index]},
          .paint = style == PadStyle::Xbox ? paints[index].mixed(paint::white, 0.25F) : paint::white,
          .round = true};
}

} // namespace

Cap capOfKey(int key) {
  switch (key) {
  case 0: return {"?"};
  case SDL_SCANCODE_ESCAPE: return {tr("Esc")};
  case SDL_SCANCODE_RETURN: return {tr("Enter")};
  case SDL_SCANCODE_SPACE: return {tr("Space")};
  case SDL_SCANCODE_LSHIFT:
  case SDL_SCANCODE_RSHIFT: return {"Shift"};
  case SDL_SCANCODE_UP: return {.symbol = Symbol::Up};
  case SDL_SCANCODE_DOWN: return {.symbol = Symbol::Down};
  case SDL_SCANCODE_LEFT: return {.symbol = Symbol::Left};
  case SDL_SCANCODE_RIGHT: return {.symbol = Symbol::Right};
  default: return {printedOn(static_cast<SDL_Scancode>(key))};
  }
}

Cap capOfPad(PadInput pad, PadStyle style) {
  const auto named = [&](const char* xbox, const char* playStation, const char* nintendo) {
    return Cap{.label = std::array{xbox, playStation, nintendo}[static_cast<std::size_t>(style)],
               .round = true};
  };
  switch (pad) {
  case noPadInput: return {.label = "?", .round = true};
  case SDL_CONTROLLER_BUTTON_A:
  case SDL_CONTROLLER_BUTTON_B:
  case SDL_CONTROLLER_BUTTON_X:
  case SDL_CONTROLLER_BUTTON_Y: return faceButton(pad - SDL_CONTROLLER_BUTTON_A, style);
  case SDL_CONTROLLER_BUTTON_BACK: return named("View", "Share", "-");
  case SDL_CONTROLLER_BUTTON_START: return named("Menu", "Options", "+");
  case SDL_CONTROLLER_BUTTON_LEFTSTICK: return named("L3", "L3", "L3");
  case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return named("R3", "R3", "R3");
  case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return named("LB", "L1", "L");
  case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return named("RB", "R1", "R");
  case padAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true): return named("LT", "L2", "ZL");
  case padAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true): return named("RT", "R2", "ZR");
  case SDL_CONTROLLER_BUTTON_DPAD_UP: return {.symbol = Symbol::Up};
  case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return {.symbol = Symbol::Down};
  case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return {.symbol = Symbol::Left};
  case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return {.symbol = Symbol::Right};
  default: break;
  }
  if (pad < firstPadAxis) return {.label = std::to_string(pad), .round = true};
  constexpr std::array ways{Symbol::Left, Symbol::Right, Symbol::Up, Symbol::Down};
  const int half = pad - firstPadAxis;
  return {.label = half < 4 ? "LS" : "RS", .symbol = ways[half % 4], .round = true};
}

Cap capOf(const Kit& kit, Control control) {
  const Bindings& bindings = *kit.manner().bindings;
  if (kit.manner().device == Device::Gamepad) {
    const Control meant = infoOf(control).standsFor;
    return capOfPad(bindings[bindings[meant].pad != noPadInput ? meant : standInOnPad(meant)].pad,
                    kit.manner().padStyle);
  }
  for (const ControlInfo& info : allControls())
    if (kit.input().rightKeys && info.standsFor == control) control = info.control;
  const Binding& binding = bindings[control];
  return capOfKey(binding.key != 0 ? binding.key : binding.otherKey);
}

std::vector<Cap> capsNamed(const Kit& kit, std::string_view name) {
  using enum Control;
  const bool gamepad = kit.manner().device == Device::Gamepad;
  const Cap click{.symbol = Symbol::LeftClick};
  if (name == "click") return {click};
  if (name == "right-click") return {{.symbol = Symbol::RightClick}};
  if (name == "walk") {
    const Cap up = capOf(kit, WalkUp);
    if (gamepad && !up.label.empty()) return {{.label = up.label, .round = true}};
    return {up, capOf(kit, WalkLeft), capOf(kit, WalkDown), capOf(kit, WalkRight)};
  }
  if (name == "take" || name == "place")
    return {kit.manner().device == Device::Pointer ? click : capOf(kit, Use)};
  for (const ControlInfo& info : allControls())
    if (info.id == name) return {capOf(kit, info.control)};
  return {};
}

float capWidth(Canvas& canvas, const Cap& cap, float height) {
  const float symbol = cap.symbol == Symbol::None ? 0 : height * 0.55F;
  return std::max(height, canvas.textWidth(cap.label, typeFor(height)) + symbol + 13);
}

void drawCap(Canvas& canvas, Box box, const Cap& cap) {
  box.width = capWidth(canvas, cap, box.height);
  const float radius = box.height * (cap.round ? 0.5F : 0.28F);
  canvas.fill({box.x, box.y, box.width, box.height + 2}, paint::ink, radius);
  Box face = box.inset(2.2F);
  canvas.fill(face, cap.paint, radius - 2);
  if (cap.symbol != Symbol::None) {
    const bool mouse = cap.symbol == Symbol::LeftClick || cap.symbol == Symbol::RightClick;
    const float side = box.height * (mouse ? 0.66F : 0.52F);
    drawSymbol(canvas, cap.symbol,
               (cap.label.empty() ? face : face.cutRight(side + 5, -4)).centred(side, side));
  }
  canvas.text(face, cap.label, {typeFor(box.height), paint::ink, Align::Centre});
}

} // namespace rush
