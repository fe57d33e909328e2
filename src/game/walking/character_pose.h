#pragma once

#include "game/player_id.h"
#include "sim/machine_kind.h"
#include "sim/units.h"

namespace rush {

enum class Doing : std::uint8_t {
  Standing,
  Walking,
  Taking,
  Placing,
  Cheering,
  Slumping,
  Working,
  Waving,
  Pointing,
  Dashing,
  Throwing,
  Catching,
  Kicking,
  Mending
};
inline constexpr Doing lastDoing = Doing::Mending;

/// It is also done on the move.
constexpr bool isBrisk(Doing doing) { return doing >= Doing::Dashing && doing <= Doing::Kicking; }

/// A character as drawn, between two ticks.
struct CharacterPose {
  float x = 0; ///< in tiles; the middle of tile 3,4 is 3,4
  float y = 0;
  float heading = 0;   ///< radians clockwise from north; it turns smoothly
  float velocityX = 0; ///< tiles a second by its own legs, without the belt under them
  float velocityY = 0;
  Doing doing = Doing::Standing;
  bool riding = false; ///< on a belt
  std::optional<MachineKind> carries;
  ItemId cargo = noItem;
  PlayerId player = 0;
  bool robot = false;
};

} // namespace rush
