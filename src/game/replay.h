#pragma once

#include "game/recording.h"
#include "game/shift.h"
#include "game/stored_file.h"

namespace rush {

/// A shift as it was played. It stands alone: it holds its level and catalog.
struct Replay {
  std::shared_ptr<const Level> level;
  bool relaxed = false;
  Tick length = 0;
  Recording recording;
};

/// Of the shift so far. Nothing for a sandbox, or after simulate().
std::optional<Replay> replayOf(const Shift& shift);

/// Both throw StorageError.
void writeReplay(const Replay& replay, const std::filesystem::path& file,
                 IfUnusable ifUnusable = IfUnusable::Refuse);
Replay readReplay(const std::filesystem::path& file);

/// A fresh shift that plays the replay by itself. Pause and speed work as usual.
std::unique_ptr<Shift> watchReplay(const Replay& replay);

/// The character of an earlier run, to race against.
class GhostRun {
public:
  explicit GhostRun(const Replay& replay);
  /// Where it was at the moment that the player's shift is at. Nothing once its run has ended.
  std::optional<CharacterPose> poseBeside(const Shift& played);
  /// What it carries, and what it has built.
  std::shared_ptr<const Shift> shift() const { return shift_; }

private:
  Replay replay_;
  std::shared_ptr<Shift> shift_;
};

/// Goes on under these rules, and notes that in the recording, so that its replay changes at the same moment.
void adoptRules(Shift& shift, Rules rules = newestRules);

// Going again, under the newest rules.

/// From the start, with the last layout as the sketch.
std::unique_ptr<Shift> retryShift(const Shift& last);
/// The index of the order that retryFromCheckpoint() goes back to. Nothing during the first order.
std::optional<std::size_t> checkpointOrder(const Shift& shift);
/// Paused at the moment that order began, with what was built since as the sketch. With no checkpoint,
/// this is retryShift().
std::unique_ptr<Shift> retryFromCheckpoint(const Shift& last);

} // namespace rush
