#pragma once

#include "sim/geometry.h"

namespace rush::sim {

/// The order of the arms around a machine, each known by its facing: whichever was served longest ago comes
/// first. Merely going round would let an arm that wants something else keep skipping one of the others.
class ArmTurns {
public:
  static constexpr int places = 4;

  Facing at(int place) const { return static_cast<Facing>(order() >> 2 * place & 3); }
  void sendToBack(Facing arm) {
    int place = 0;
    while (at(place) != arm) ++place;
    const int ahead = order() & ((1 << 2 * place) - 1);
    const int behind = order() >> 2 * (place + 1) << 2 * place;
    code = static_cast<std::uint8_t>((ahead | behind | static_cast<int>(arm) << 6) ^ northFirst);
  }
  bool listsEachSide() const {
    int sides = 0;
    for (int place = 0; place < places; ++place) sides |= 1 << static_cast<int>(at(place));
    return sides == 0b1111;
  }

  /// One byte is all that a machine has to spare. 0 is the order of any tie.
  std::uint8_t code = 0;

private:
  /// North, west, east, south, from the lowest bits up.
  static constexpr int northFirst = 0b10'01'11'00;
  int order() const { return code ^ northFirst; }
};

} // namespace rush::sim
