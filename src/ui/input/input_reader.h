#pragma once

#include "ui/input/input.h"

#include <deque>
#include <set>

union SDL_Event;

namespace rush {

/// Turns SDL's events into one Input a frame. A frame gets one press or release at most and the rest wait,
/// so that a slow frame neither loses a quick tap nor moves a click to where the pointer went afterwards.
class InputReader {
public:
  /// Also opens and closes gamepads as they are plugged in and out.
  void feed(const SDL_Event& event);
  const Input& nextFrame(const Bindings& bindings, float seconds, float pixelsPerUnit);

  /// Whether the next frame will have something to react to.
  bool busy() const;
  /// Whether the window has the keyboard, as far as it was told.
  bool focused() const { return focused_; }
  /// What the player touched last.
  Device device() const { return device_; }
  PadStyle padStyle() const { return padStyle_; }

private:
  struct Change {
    enum class Kind : std::uint8_t { Key, KeyRepeat, Pad, Button, Motion, Wheel, Text, Drop, Interruption };
    Kind kind;
    int code = 0;
    float value = 0;
    Vec pixel;
    std::string text;
  };

  void feedPad(const SDL_Event& event);
  /// True if the frame has had its one change.
  bool apply(const Change& change);
  void readControls(const Bindings& bindings, float seconds);

  std::deque<Change> waiting_;
  std::set<int> keys_;
  std::array<float, padInputCount> pad_{};
  std::array<bool, 3> buttons_{};
  std::array<float, std::tuple_size_v<decltype(Input::controls)>> untilRepeat_{};
  std::optional<Vec> pixel_;
  Input input_;
  bool focused_ = true;
  Device device_ = Device::Keyboard;
  PadStyle padStyle_ = PadStyle::Xbox;
};

} // namespace rush
