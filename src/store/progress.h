#pragma once

#include "game/replay.h"

#include <map>
#include <utility>

namespace rush {

/// The best of every go at one level by a crew of one size. The three bests may come from different shifts.
struct LevelRecord {
  bool finished = false; ///< also by a relaxed shift, which earns no medal and sets no best
  Medal medal = Medal::None;
  bool safetyBadge = false;
  std::optional<std::int64_t> bestTime; ///< in ticks
  std::optional<std::int64_t> fewestMachines;
  std::optional<std::int64_t> shortestWalk; ///< in units
  std::optional<std::int64_t> mostEarned;   ///< in a rush hour

  bool operator==(const LevelRecord&) const = default;
};

/// What the player has won, by any lasting id of a level, such as its pack's id and its own. Nothing here
/// throws: what goes wrong becomes a notice, and the game plays on with what is in memory.
class Progress {
public:
  /// Reads it from the user's data folder. A damaged file is set aside, and the one before it is used.
  Progress();

  /// It counts as finished if a crew of any size has finished it.
  LevelRecord recordOf(const std::string& levelId, std::size_t crew = 1) const;
  /// Whether a pack's level can be played: it is the first, or at most two past a finished one, so
  /// that a player who is stuck can pass one by.
  bool unlocked(std::span<const std::string> levelIds, std::size_t index) const;

  /// Call once when a shift is over, won or lost. Puts its replay on replayShelf(), and keeps any new
  /// best. Returns the record from before, to compare with. A shift that a pilot played counts for nothing.
  LevelRecord record(const std::string& levelId, const Shift& shift);
  /// The fastest run, or in a rush hour the best paid, of this version of the level, for a GhostRun or to
  /// watch.
  std::optional<Replay> bestRun(const std::string& levelId, const Level& level, std::size_t crew = 1) const;

  /// Something to tell the player, once. Empty if there is nothing.
  std::string takeNotice() { return std::exchange(notice_, {}); }

private:
  void mergeFromDisk();
  void store();
  void keepReplay(const std::string& levelId, const Shift& shift);

  std::filesystem::path folder_;
  std::map<std::pair<std::string, std::size_t>, LevelRecord> records_; ///< by level and size of crew
  std::string notice_;
};

} // namespace rush
