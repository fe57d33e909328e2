#pragma once

#include "game/shift.h"

namespace rush {

// Help for a player who is stuck, after the recipe chain.

enum class Reveal : std::uint8_t {
  Part, ///< where the machines go, or half of the belts if there is nothing else
  All,
};

/// What the solution has standing during the present order, and the player has not. Show it by
/// performing Action::sketch() of it. Empty if there is nothing left to give away.
std::vector<Placement> solutionGhosts(const Shift& shift, Reveal reveal);

/// A fresh shift that the autopilot plays.
std::unique_ptr<Shift> watchAutopilot(std::shared_ptr<const Level> level);

/// The autopilot's result. Nothing if the level has no solution that wins.
std::optional<Result> parOf(std::shared_ptr<const Level> level);

} // namespace rush
