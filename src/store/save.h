#pragma once

#include "game/shift.h"
#include "store/stored_file.h"

namespace rush {

/// No save's journals may cover more, which bounds the time that opening one takes.
inline constexpr Tick longestJournal = 2 * 60 * 60 * ticksPerSecond;

/// A shift at one moment, which any thread can write out while the game goes on.
class Snapshot {
public:
  explicit Snapshot(const Shift& shift);
  /// Followed by what was done since. Throws StorageError.
  void write(const std::filesystem::path& file, IfUnusable ifUnusable,
             std::span<const Journal> journals = {}) const;
  /// Adds to a file that write() made. Throws StorageError.
  void append(const std::filesystem::path& file, std::span<const Journal> journals) const;

private:
  std::string bytesOf(std::span<const Journal> journals) const;

  std::shared_ptr<const Level> level_;
  std::string state_;
};

/// A save stands alone: it holds its level and catalog. It goes on under the newest rules. Both throw
/// StorageError.
void writeSave(const Shift& shift, const std::filesystem::path& file);
std::unique_ptr<Shift> readSave(const std::filesystem::path& file);

} // namespace rush
