#pragma once

#include "game/result.h"
#include "plan/generate/level_draft.h"

namespace rush::generate {

enum class Happening : std::uint8_t {
  LateDoor,  ///< an intake opens some way into the shift
  Slowdown,  ///< an intake's supply thins out
  LateRack,  ///< a robot has not been delivered yet
  Breakdown, ///< a robot has to be mended
  Tickets,   ///< side orders that add time
  Forklift,
  DoorSwap, ///< a later order leaves by a door that opens for it
  PowerCut,
};
inline constexpr std::array<std::string_view, 8> happeningNames{
    "late-door", "slowdown", "late-rack", "breakdown", "tickets", "forklift", "door-swap", "power-cut"};

/// Writes it into a solved draft, timed by how the solution went, and adds the steps that it calls for.
/// Returns whether the draft has what it takes. Whether the solution still wins is for the caller to find.
bool stage(Happening happening, LevelDraft& draft, const Result& par, Dice& dice);

} // namespace rush::generate
