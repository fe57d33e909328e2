#pragma once

#include "level/level.h"
#include "view/color.h"

namespace rush::view {

/// Boards, bricks or slabs, in rows.
struct Tiling {
  float width = 1;
  float height = 1;
  float stagger = 0; ///< how far each row is shifted from the last, as a share of the width
  float joint = 0.02F;
  Color jointColor;
  Color variation; ///< laid over each piece, at a random share of its alpha
};

/// All that a theme decides about a hall.
struct HallStyle {
  std::string_view name; ///< its fittings' files start with this
  Color backdrop;
  Color yard;
  Color yardPatch;
  Color paving;
  Color fence;
  Color plinth;
  Color floor;
  Tiling floorTiling;
  Color floorLine; ///< painted round the edge
  Color litter;    ///< sawdust, grit or soot along the walls
  Color upperWall;
  Tiling upperTiling;
  Color lowerWall;
  Tiling lowerTiling;
  Color stripe; ///< between the two
  Color pillar;
  Color cap;
  Color innerTop; ///< of inner walls, which have to stand out from the floor
  Color daylight;
  std::array<std::string_view, 4> yardProps;
  std::array<std::string_view, 8> scenery; ///< the tall ones first
  float crowding = 0.5F;                   ///< the share of the land that it covers
  bool grassy = false;
};

const HallStyle& styleOf(Theme theme);

} // namespace rush::view
