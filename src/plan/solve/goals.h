#pragma once

#include "plan/solve/dice.h"
#include "plan/solve/scene.h"

namespace rush::solve {

/// What one factory is for.
struct Goal {
  struct Line {
    ItemId item = noItem;
    std::int64_t count = 0;
    std::optional<TilePos> door;
    bool ticket = false; ///< the shift can be won without it
  };
  /// What it waits for before it is built, besides its order.
  enum class Cue : std::uint8_t { None, Turns, LinesBefore };

  std::size_t order = 0; ///< that it is built in
  std::vector<Line> lines;
  bool strict = false;       ///< rejects count
  std::int64_t deadline = 0; ///< since the shift began
  std::vector<Turn> turns;   ///< that it is designed to come after
  Cue cue = Cue::None;
};

/// Shares out the level's orders from this one on, and its tickets. Unless it is to be `plain`, chance joins
/// or splits some, and chooses which tickets to fill and which events to build for.
std::vector<Goal> chooseGoals(const Level& level, std::size_t firstOrder, bool plain, Dice& dice);

} // namespace rush::solve
