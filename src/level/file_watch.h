#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace rush {

/// Notices when a level or one of its models is saved, however a program goes about that.
class FileWatch {
public:
  explicit FileWatch(std::filesystem::path levelFile);

  /// With `awaitNew`, a file that appears beside the level or a model also counts as a change.
  void watchModels(const std::vector<std::filesystem::path>& files, bool awaitNew);
  /// Whether anything changed since the last call.
  bool changed();

private:
  using Stamp = std::array<std::int64_t, 4>;
  static Stamp stampOf(const std::filesystem::path& file);

  std::filesystem::path levelFile_;
  std::map<std::filesystem::path, Stamp> stamps_;
};

} // namespace rush
