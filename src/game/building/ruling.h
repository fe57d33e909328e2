#pragma once

#include "game/building/siting.h"
#include "game/shift_state.h"

namespace rush {

/// A verdict, with what it takes to get into position.
struct Ruling : Verdict {
  std::optional<TilePos> target;    ///< has to be in reach
  std::optional<Placement> toBuild; ///< must not land on the character
  std::optional<EditDraft> draft;   ///< of an edit
  std::optional<int> armsLength;    ///< the character has to be this near, even where deeds are instant
  bool waits = false;               ///< for an item, or for room
  bool overtaken = false;           ///< an undo that a mate has made impossible
};

Ruling about(TilePos target);
/// Refused, if there is a reason.
Ruling unless(Ruling ruling, const std::string& reason);
/// Why the machine in the slot cannot go back to a rack, or nothing.
std::string whySlotIsTied(const ShiftState& state, const Player& player);

/// Whether the rules allow an action, wherever the character is and whatever the clock does. Of several
/// machines to build, it judges the first that fits.
Ruling judge(const ShiftState& state, const Player& player, const Action& action);

/// Of building one machine from the slot. For a tunnel whose entrance is not chosen yet, that comes first.
Ruling judgeBuilding(const ShiftState& state, const Player& player, const Placement& machine);

/// What is held, as it would be put down on that tile.
Placement heldMachineAt(const ShiftState& state, const Player& player, TilePos at);

bool inPosition(const ShiftState& state, const Player& player, const Ruling& ruling);

inline Role roleIn(const Action& action) {
  return static_cast<Role>(std::clamp(action.number, 0, static_cast<int>(Role::StandIn)));
}

inline History::Way wayOf(const Action& action) {
  const bool back = action.verb == Action::Verb::Undo || action.verb == Action::Verb::UndoSketch;
  return back ? History::Way::Back : History::Way::Forward;
}

} // namespace rush
