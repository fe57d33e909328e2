#pragma once

#include "base/system.h"

#include <map>
#include <vector>

namespace rush {

/// Notices when a level or one of its models is saved, however a program goes about that.
class FileWatch {
public:
  enum class Change : std::uint8_t { None, LevelOnly, Other };

  explicit FileWatch(std::filesystem::path levelFile);

  /// A broken level may be waiting for a file that it could not read, so all beside these counts too.
  void watchModels(std::vector<std::filesystem::path> files, bool broken);
  /// Since the last call.
  Change poll();

private:
  std::filesystem::path levelFile_;
  std::map<std::filesystem::path, FileStamp> stamps_;
};

} // namespace rush
