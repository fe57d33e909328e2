#pragma once

#include "plan/solve/hall.h"

namespace rush::solve {

/// How long the character walks, leaving aside the machines that it builds. A large hall counts as empty.
class Walks {
public:
  struct Leg {
    Tick time = 0;
    TilePos end;
  };

  explicit Walks(const Hall& hall);

  bool knowsWalls() const { return !legs_.empty(); }
  /// To where the target is in reach.
  Leg walk(TilePos from, TilePos target) {
    if (!knowsWalls()) return walkStraight(from, target);
    if (legs_[target].empty()) survey(target);
    return legs_[target][from];
  }
  /// What one more machine of this kind on this tile adds to the walking.
  Tick trip(MachineKind kind, TilePos at) {
    if (trips_[kind].empty()) surveyTrips(kind);
    return trips_[kind][at];
  }
  Tick ticksPerTile() const { return straight_; }

private:
  Leg walkStraight(TilePos from, TilePos target) const;
  void survey(TilePos target);
  void surveyTrips(MachineKind kind);

  const Hall& hall_;
  Tick straight_;
  Tick diagonal_;
  Grid<Grid<Leg>> legs_; ///< by target, then by start
  ByKind<Grid<Tick>> trips_;
};

} // namespace rush::solve
