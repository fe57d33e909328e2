#pragma once

#include "game/cast.h"

namespace rush {

class Shift;

/// Somebody of the level's cast, as they are to be seen now.
struct Appearance {
  enum class Mood : std::uint8_t { AtEase, Waiting, Fretting, Cheering };

  std::size_t person = 0;
  Stance stance;
  Mood mood = Mood::AtEase;
};

/// Each person once at most: clients beside their doors, and the others on their beats. Once the shift is
/// won, all who speak in its closing scene are there.
std::vector<Appearance> appearancesIn(const Shift& shift, float tickFraction);

} // namespace rush
