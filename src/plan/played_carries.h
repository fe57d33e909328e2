#pragma once

#include "game/shift.h"

#include <map>

namespace rush {

/// Follows each item from where it left the factory to where it went back in, whoever held it on the way.
class PlayedCarries {
public:
  /// The step that this event completes, if any.
  std::optional<SolutionStep> note(const Event& event, const Factory& factory);

private:
  struct Trip {
    SolutionStep step;
    ItemId item = noItem; ///< what it is by now
  };

  std::array<Trip, mostPlayers> held_;
  std::vector<Trip> flying_;
  std::map<TilePos, std::vector<Trip>> lying_;
};

/// Whether a higher count would do for the second step.
bool repeatsCarry(const SolutionStep& first, const SolutionStep& second);

} // namespace rush
