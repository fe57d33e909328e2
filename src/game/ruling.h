#pragma once

#include "game/shift_state.h"

namespace rush {

/// A verdict, with what it takes to get into position.
struct Ruling : Verdict {
  std::optional<TilePos> target;    ///< has to be in reach
  std::optional<Placement> toBuild; ///< must not land on the character
};

/// Whether the rules allow an action, wherever the character is and whatever the clock does. Of several
/// machines to build, it judges the first that fits.
Ruling judge(const Shift::State& state, const Action& action);

/// Of building one machine from the slot. For a tunnel whose entrance is not chosen yet, that comes first.
Ruling judgeBuilding(const Shift::State& state, const Placement& machine);

/// Whether the floor takes a machine, whoever has it.
Verdict judgeSite(const Factory& factory, const Placement& machine);

/// What is held, as it would be put down on that tile.
Placement heldMachineAt(const Shift::State& state, TilePos at);

/// Without settings that its kind does not have, so that equal machines compare equal.
Placement tidied(Placement machine);

bool inPosition(const Shift::State& state, const Ruling& ruling);

inline History::Way wayOf(const Action& action) {
  return action.verb == Action::Verb::Undo ? History::Way::Back : History::Way::Forward;
}

} // namespace rush
