#pragma once

#include "game/action.h"
#include "sim/archive.h"
#include "sim/catalog.h"

namespace rush {

struct TimedAction {
  Tick tick = 0; ///< it was done when the factory had run this many
  Action action;
};

/// How far Bullet moved a character from where its stride alone would have put it.
struct Deflection {
  Tick tick = 0;
  PlayerId player = 0;
  Point by;
};

/// Shift::checksum(), once the factory had run this many ticks.
struct Check {
  Tick tick = 0;
  std::uint32_t sum = 0;
};

/// All that it takes to play a shift again, on any system.
struct Recording {
  std::vector<TimedAction> actions;
  Tick checkpoint = 0; ///< when the present order began
  /// Another build of Bullet may round differently, so a replay repeats these and does not ask it.
  std::vector<Deflection> deflections;
  Tick deflectionsFrom = 0; ///< format 1 kept none
  std::vector<Check> checks;

  void describe(Archive& archive, const Catalog& catalog);
};

/// What was done in a stretch of a game. After a snapshot of its start, it brings back its end.
struct Journal {
  std::vector<TimedAction> actions;
  Tick end = 0;
  /// The indices of the actions that removed much. They are not stored.
  std::vector<std::size_t> destructive;

  void describe(Archive& archive, const Catalog& catalog);
};

} // namespace rush
