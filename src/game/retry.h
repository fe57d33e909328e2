#pragma once

#include "game/shift.h"

namespace rush {

// Going again, with the same crew and under the newest rules.

/// Gives a fresh shift the players of the last, with their numbers and roles.
void musterLike(const Shift& last, Shift& fresh);
/// From the start, with the last layout as the sketch.
std::unique_ptr<Shift> retryShift(const Shift& last, bool relaxed);
/// The index of the order that retryFromCheckpoint() goes back to. Nothing during the first order.
std::optional<std::size_t> checkpointOrder(const Shift& shift);
/// Paused at the moment that order began, with what was built since as the sketch. With no checkpoint,
/// this is retryShift().
std::unique_ptr<Shift> retryFromCheckpoint(const Shift& last);

} // namespace rush
