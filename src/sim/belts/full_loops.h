#pragma once

namespace rush::sim {

struct Context;

/// On a full loop every link waits for the next, so none would move. Finds such loops from the gridlocked
/// links, and has all the links of each hand on at once. Returns whether any did.
bool turnFullLoops(Context& context);

} // namespace rush::sim
