#pragma once

#include "base/file_watch.h"
#include "level/read/reader.h"

namespace rush {

/// Follows a level's file as its author saves it.
class LiveLevel {
public:
  /// For a level that is being played.
  explicit LiveLevel(std::shared_ptr<const Level> level);
  /// For a file that would not open.
  explicit LiveLevel(const std::filesystem::path& file);

  /// The level anew if it or one of its models was changed, and it has no errors. Cheap enough for every
  /// frame.
  std::shared_ptr<const Level> poll();
  /// Of the last save: its errors, or why it cannot be won.
  const std::vector<Problem>& problems() const { return problems_; }
  /// The last save has errors, so an earlier one is still being played.
  bool stale() const { return stale_; }

private:
  std::shared_ptr<const Level> take(LevelReading reading);

  std::filesystem::path file_;
  FileWatch watch_;
  std::shared_ptr<const Level> level_;
  std::vector<Problem> problems_;
  bool stale_ = false;
};

} // namespace rush
