#pragma once

#include "sim/units.h"

namespace rush {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

/// How a shift went, or is going.
struct Result {
  Tick time = 0;
  Tick busy = 0;             ///< how long the busiest character walked or worked
  std::int64_t machines = 0; ///< on the floor at the end, but for those that are bolted down
  std::int64_t walked = 0;   ///< in units, without rides on belts
  Medal medal = Medal::None; ///< None unless it was won against the clock
  int workerPosts = 0;
  bool safetyBadge = false; ///< won, on a level with workers, with a robot at every post
  std::int64_t earnings = 0;
  std::int64_t ticketsFilled = 0;
  std::int64_t ticketsMissed = 0;

  double seconds() const { return static_cast<double>(time) / ticksPerSecond; }
  double buildSeconds() const { return static_cast<double>(busy) / ticksPerSecond; }
  double tilesWalked() const { return static_cast<double>(walked) / unitsPerTile; }
};

} // namespace rush
