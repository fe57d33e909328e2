#pragma once

#include <filesystem>
#include <string_view>

namespace rush {

/// Holds an advisory lock on a folder, so that two copies of the game take turns to write there.
class FolderLock {
public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// Replaces a file of this folder with all of the bytes, or leaves it as it was. Throws std::system_error.
  void replaceFile(const std::filesystem::path& file, std::string_view bytes) const;

private:
  int descriptor_;
};

} // namespace rush
