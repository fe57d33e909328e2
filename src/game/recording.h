#pragma once

#include "game/action.h"
#include "sim/archive.h"
#include "sim/catalog.h"

namespace rush {

struct TimedAction {
  Tick tick = 0; ///< it was done when the factory had run this many
  Action action;
};

/// A shift that was saved under older rules went on under these.
struct RulesChange {
  Tick tick = 0;
  std::size_t actionsBefore = 0;
  Rules rules = newestRules;
};

/// Everything that the player did, which is all it takes to play the shift again.
struct Recording {
  std::vector<TimedAction> actions;
  Tick checkpoint = 0; ///< when the present order began
  std::vector<RulesChange> rulesChanges;

  void describe(Archive& archive, const Catalog& catalog);
};

} // namespace rush
