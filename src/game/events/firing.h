#pragma once

namespace rush {

struct ShiftState;

/// Between two ticks of the factory: settles tickets, and does what the events that are due say.
void runEvents(ShiftState& state);

} // namespace rush
