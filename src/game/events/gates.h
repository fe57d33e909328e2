#pragma once

#include "sim/geometry.h"

namespace rush {

struct ShiftState;

/// Opens or shuts the whole gate that has this tile. One that would trap a character waits until they are
/// out.
void moveGate(ShiftState& state, TilePos at, bool shut);
void retryClosingGates(ShiftState& state);

} // namespace rush
