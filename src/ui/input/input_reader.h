#pragma once

#include "ui/input/seating.h"

#include <deque>
#include <map>
#include <set>

union SDL_Event;

namespace rush {

/// Turns SDL's events into one Input a frame. A frame gets one press or release of each device at most and
/// the rest wait, so that a slow frame neither loses a quick tap nor moves a click to where the pointer went
/// afterwards.
class InputReader {
public:
  /// Also opens and closes gamepads as they are plugged in and out.
  void feed(const SDL_Event& event);
  /// Of all devices together, as menus take it.
  const Input& nextFrame(const Bindings& bindings, float seconds, float pixelsPerUnit);

  /// Whether the next frame will have something to react to.
  bool busy() const;
  /// Whether the window has the keyboard, as far as it was told.
  bool focused() const { return focused_; }
  /// What anybody touched last.
  Device device() const { return input_.device; }
  PadStyle padStyle() const { return input_.padStyle; }

  /// Each seat's input is made along with everybody's.
  Seating seating;
  bool keysAlongGrid = false;

private:
  struct Change {
    enum class Kind : std::uint8_t {
      Key,
      KeyRepeat,
      Pad,
      Button,
      Motion,
      Wheel,
      Text,
      Drop,
      Interruption,
      Plugging,
      Unplugging
    };
    Kind kind;
    int code = 0;
    float value = 0;
    Vec pixel;
    std::string text;
    Source pad = noSource;
  };
  struct PadState {
    std::array<float, padInputCount> strengths{};
    PadStyle style = PadStyle::Xbox;
  };

  void feedPad(const SDL_Event& event);
  /// True if the frame has had its one change.
  bool apply(const Change& change, const Bindings& bindings);
  void touch(Source source);
  /// Of one seat, or with none of everybody.
  void read(Input& input, const Seat* seat, const Bindings& bindings, float seconds) const;

  std::deque<Change> waiting_;
  std::set<int> keys_;
  std::map<Source, PadState> pads_;
  std::array<bool, 3> buttons_{};
  std::optional<Vec> pixel_;
  Input input_;
  bool focused_ = true;
};

} // namespace rush
