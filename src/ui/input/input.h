#pragma once

#include "ui/input/bindings.h"
#include "ui/input/vec.h"

#include <algorithm>
#include <array>
#include <filesystem>

namespace rush {

enum class Device : std::uint8_t { Keyboard, Pointer, Gamepad };
enum class Button : std::uint8_t { Left, Middle, Right };

/// What the player's hands did for one frame. A default one is nobody touching anything.
struct Input {
  struct Switch {
    float strength = 0; ///< 1 for a key; a stick gives anything up to that
    bool held = false;
    bool pressed = false;
    bool released = false;
    float untilRepeat = 0;
    bool repeated = false; ///< on the press, and then again and again while it is held
  };

  std::array<Switch, 128> controls;
  std::array<Switch, 3> buttons;
  Vec pointer{-1e6F, -1e6F}; ///< in design units
  Vec pointerMotion;
  float wheel = 0;                  ///< notches away from the player
  Device device = Device::Keyboard; ///< the one touched last
  PadStyle padStyle = PadStyle::Xbox;
  bool rightKeys = false; ///< it comes from the right half of the keyboard
  bool alongGrid = false; ///< each walking key points along a line of the grid
  bool shift = false;
  bool ctrl = false;
  std::string typed;
  int key = 0; ///< the scancode that went down or repeated, whatever it is bound to
  bool keyRepeats = false;
  /// The SDL keycode of `key` while Ctrl is down, else 0: shortcuts follow the letter, as in other programs.
  int shortcut = 0;
  PadInput pad = noPadInput; ///< the button that went down
  bool interrupted = false;  ///< the window lost the focus, or the gamepad in use was unplugged
  std::optional<std::filesystem::path> droppedFile;

  const Switch& operator[](Control control) const { return controls[static_cast<std::size_t>(control)]; }
  const Switch& operator[](Button button) const { return buttons[static_cast<std::size_t>(button)]; }
  /// Right and down on the screen, at most 1 long.
  Vec walk() const {
    const Input& in = *this;
    const Vec sum{in[Control::WalkRight].strength - in[Control::WalkLeft].strength,
                  in[Control::WalkDown].strength - in[Control::WalkUp].strength};
    const Vec way = alongGrid ? Vec{sum.x - sum.y, sum.x + sum.y} : sum;
    return way * (1 / std::max(way.length(), 1.F));
  }
};

} // namespace rush
