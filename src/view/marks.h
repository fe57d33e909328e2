#pragma once

#include "game/walking/character_pose.h"
#include "sim/layout.h"

namespace rush {

/// A see-through machine on a marked tile, with arrows for what goes in and out.
struct GhostMark {
  enum class Look : std::uint8_t {
    Allowed, ///< blue
    Refused, ///< red, with a cross
    Sketch,  ///< pale, with no arrows: a hint, or part of a large paste
  };
  Placement machine;
  Look look = Look::Allowed;
};

/// A framed and tinted area of floor.
struct TileMark {
  enum class Look : std::uint8_t {
    Target,    ///< white corners: what the character or the pointer would act on
    Allowed,   ///< blue
    Refused,   ///< red, with a cross
    Sweep,     ///< orange: what a sweep or an eraser would clear
    Selection, ///< teal
    Error,     ///< pulsing red, seen through whatever stands there
    Hint,      ///< pulsing gold, under a bobbing arrow
    Range,     ///< faint yellow: what a pylon reaches
  };
  TileRect area;
  Look look = Look::Target;
  std::optional<PlayerId> owner; ///< in a crew, a target has its player's colour
};

/// What the interface wants shown in the world for one frame. The shift's own sketch is drawn anyway.
struct Marks {
  /// Neighbouring belts join up, so a dragged run shows its curves.
  std::vector<GhostMark> ghosts;
  std::vector<TileMark> tiles;
  /// Rings starved machines in yellow and blocked ones in red.
  bool stallOverlay = false;
  bool grid = false;
  bool hideCharacter = false;
  /// The characters of another run of the same level, drawn see-through.
  std::vector<CharacterPose> rivals;
  /// Those of the level's people whose words are up.
  std::vector<std::size_t> talking;
};

} // namespace rush
