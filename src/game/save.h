#pragma once

#include "game/shift.h"
#include "game/stored_file.h"

namespace rush {

/// A shift at one moment, which any thread can write out while the game goes on.
class Snapshot {
public:
  explicit Snapshot(const Shift& shift);
  /// Throws StorageError.
  void write(const std::filesystem::path& file, IfUnusable ifUnusable) const;

private:
  std::shared_ptr<const Level> level_;
  std::string state_;
};

/// A save stands alone: it holds its level and catalog. It goes on under the newest rules. Both throw
/// StorageError.
void writeSave(const Shift& shift, const std::filesystem::path& file);
std::unique_ptr<Shift> readSave(const std::filesystem::path& file);

} // namespace rush
