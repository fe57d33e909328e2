#pragma once

#include "game/cast.h"

namespace rush {

struct ShiftState;

/// Somebody of the level's cast, as they are to be seen now.
struct Appearance {
  enum class Mood : std::uint8_t { AtEase, Waiting, Fretting, Cheering };

  std::size_t person = 0;
  Stance stance;
  Mood mood = Mood::AtEase;
};

/// Of those who have lines, the nearest within so many tiles.
std::optional<std::size_t> talkerNear(const ShiftState& state, TilePos at, int tiles);

} // namespace rush
