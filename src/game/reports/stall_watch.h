#pragma once

#include "game/reports/stall.h"

namespace rush {

/// Keeps the first causes of what stands still in one part of a running factory, each under a number that it
/// has for as long as it lasts.
class StallWatch {
public:
  static constexpr int mostCauses = 5;
  /// What one look follows at most, however large the floor and its jams.
  static constexpr int tilesPerLook = 4'000;

  struct Cause {
    int number = 1;
    Stall stall; ///< which may lie outside the area
  };

  /// Its cost follows the area.
  void look(const Factory& factory, TileRect area);
  const std::vector<Cause>& causes() const { return causes_; }

private:
  std::vector<Cause> causes_;
};

} // namespace rush
