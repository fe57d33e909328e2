#pragma once

#include "plan/generate/level_draft.h"
#include "plan/solve/grid.h"

namespace rush::generate {

/// A tile against a wall, and the way into the room from it.
struct WallSpot {
  TilePos at;
  Facing inward = Facing::South;
};

/// Which tiles of a draft are still to be had.
class Plots {
public:
  /// With all that the draft has so far, and all that its solution builds.
  explicit Plots(const LevelDraft& draft);

  bool isFree(TilePos at) const { return uses_[at] == Use::Free; }
  bool isWalkable(TilePos at) const { return uses_[at] != Use::Solid; }
  /// Whether it is free, and whoever walked over it has a way round.
  bool canBlock(TilePos at) const;
  /// Whether something solid can stand there, and leave an aisle in front of it.
  bool fits(WallSpot spot) const;
  std::vector<TilePos> freeTiles() const;
  /// All that fit.
  std::vector<WallSpot> wallSpots() const;

  void block(TilePos at) { uses_.edit(at) = Use::Solid; }
  /// Nothing more is put there, but it can be walked over.
  void keep(TilePos at);
  void keepAround(TilePos at);

private:
  enum class Use : std::uint8_t { Free, Kept, Solid };

  const HallMap& hall_;
  solve::Grid<Use> uses_;
};

/// The best by `score` of a few of the choices, of which there must be one.
template <class T, class Score>
T bestOfAFew(const std::vector<T>& choices, int few, Dice& dice, Score score) {
  T best = dice.pick(choices);
  while (--few > 0)
    if (const T& other = dice.pick(choices); score(other) > score(best)) best = other;
  return best;
}

inline int stepsApart(TilePos a, TilePos b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

} // namespace rush::generate
