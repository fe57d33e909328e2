#pragma once

#include "level/file_watch.h"
#include "level/level.h"

namespace rush {

/// Follows the file of a level that is being played, as its author saves it.
class LiveLevel {
public:
  explicit LiveLevel(const Level& level);

  /// The level anew if it or one of its models was saved, and it has no errors. Cheap enough for every frame.
  std::shared_ptr<const Level> poll();
  /// Of the last save: its errors, or why it cannot be won.
  const std::vector<Problem>& problems() const { return problems_; }
  /// The last save has errors, so an earlier one is still being played.
  bool stale() const { return stale_; }

private:
  std::filesystem::path file_;
  FileWatch watch_;
  std::vector<Problem> problems_;
  bool stale_ = false;
};

} // namespace rush
