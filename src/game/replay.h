#pragma once

#include "game/shift.h"

namespace rush {

/// A shift as it was played. It stands alone: it holds its level and catalog.
struct Replay {
  std::shared_ptr<const Level> level;
  bool relaxed = false;
  Tick length = 0;
  Recording recording;
};

/// Of the shift so far. Nothing if it has no recording.
std::optional<Replay> replayOf(const Shift& shift);

/// A fresh shift that plays the replay by itself. Its pilot fails if it stops matching the checksums.
std::unique_ptr<Shift> watchReplay(const Replay& replay);

/// Lets go of every player's keys, which are up by the time that a stored moment is played on from.
void releaseKeys(Shift& shift);

} // namespace rush
