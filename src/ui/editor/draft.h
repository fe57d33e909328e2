#pragma once

#include "base/file_watch.h"

#include <optional>
#include <string>

namespace rush {

/// Where the levels that are started in the game are kept. It may not exist yet.
std::filesystem::path ownLevelsFolder();

/// Where a level's unsaved changes are kept, if it has any.
std::filesystem::path draftOf(const std::filesystem::path& level);

/// Tells one version of a file from another.
std::string fingerprintOf(std::string_view bytes);

/// Nothing if there is no such file. Throws FileError.
std::optional<std::string> readLevelBytes(const std::filesystem::path& file);

/// A level's unsaved changes on disk. It never replaces or removes those of another open editor.
class Draft {
public:
  struct Version {
    std::string bytes;
    std::string base; ///< the fingerprint of the file that the changes were made to; empty if not known
  };

  explicit Draft(const std::filesystem::path& level) : level_(level), file_(draftOf(level)) {}

  /// Takes over the draft that is there. Throws FileError.
  std::optional<Version> read();
  /// If another editor has the level's draft, this becomes one of the author's own levels. Throws FileError.
  void write(const Version& version);
  void remove();
  /// Moves a draft that cannot be read out of the way. Returns where it is.
  std::filesystem::path setAside();
  const std::filesystem::path& file() const { return file_; }

private:
  std::filesystem::path level_;
  std::filesystem::path file_;
  FileStamp stamp_{}; ///< as this editor last read or wrote it
  std::string base_;
};

} // namespace rush
