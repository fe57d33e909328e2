#pragma once

#include "ui/input/input.h"

#include <vector>

namespace rush {

/// Something to play with: a gamepad, by its SDL instance number, or one of these.
using Source = int;
inline constexpr Source pointerSource = -1;
inline constexpr Source leftKeysSource = -2;
inline constexpr Source rightKeysSource = -3;
inline constexpr Source noSource = -4;
constexpr bool isPad(Source source) { return source >= 0; }

/// A person at the screen.
struct Seat {
  int number = 0; ///< it is never given out twice
  Source source = noSource;
  bool unplugged = false; ///< their gamepad is gone, and the next one is theirs
  Input input;
};

/// Who plays with what. It lasts from one level to the next.
///
/// The first seat has one gamepad at most, and all of the keyboard and the pointer that no other seat has. So
/// someone who plays alone can pick up anything.
class Seating {
public:
  std::span<const Seat> seats() const { return seats_; }
  std::span<Seat> seats() { return seats_; }
  /// Null for a gamepad that is nobody's.
  const Seat* seatOf(Source source) const;

  /// Whether the first seat can spare it, and still has something to play with.
  bool canSeat(Source source) const;
  void seat(Source source);
  /// The last seat stays. If the first goes, the second becomes the first.
  void unseat(int number);

  /// A gamepad that is nobody's asked to join in this frame.
  std::optional<Source> knocking;
  /// How many robot mates go along to the next level.
  int robots = 0;

  // The reader calls these.

  void plugIn(Source pad);
  /// False if it was nobody's.
  bool unplug(Source pad);
  void padPressed(Source pad, bool joinButton, bool useButton);
  /// Someone who plays alone and `walks` with the keys has put their gamepad down.
  void keyPressed(bool walks);

private:
  std::vector<Seat> seats_{1};
  int lastNumber_ = 0;
  bool firstOnKeys_ = false;
};

} // namespace rush
