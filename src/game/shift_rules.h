#pragma once

namespace rush {

struct Level;

/// What kind of game a shift is. Code asks about the rule that it needs, and never about a mode.
struct ShiftRules {
  // What is unlimited.
  bool unlimitedStock = false; ///< machines come from nowhere, and racks never run out
  bool instant = false;        ///< deeds are done anywhere and at once, also while paused
  bool rebuildable = false;    ///< the building can be edited, and undo restores all that a change removed

  // What ends it. One that ends waits for the first move, and is recorded for a replay.
  bool ends = false;     ///< with the last order filled, or too many rejects
  bool deadline = false; ///< also when the orders' time is up

  // What is scored.
  bool medals = false; ///< and bests
  /// A rush hour: tickets stand in for orders, and it goes by what they pay. Relaxed, it ends at bronze.
  bool earnings = false;

  bool relaxed() const { return ends && !deadline; }

  /// A level with nothing to win is a sandbox. Any other is against the clock, unless it is relaxed.
  static ShiftRules of(const Level& level, bool relaxed);
};

} // namespace rush
