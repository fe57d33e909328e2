#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace rush {

/// The contents of files, by their paths from one folder.
using FileTree = std::map<std::string, std::string>;

struct ZipContents {
  FileTree files;
  /// Those whose names are not Unicode. A zip does not say which code page it used, so they may be misread.
  std::vector<std::string> guessedNames;
};

/// A file that a version control system, an editor or an archiver leaves about.
bool isLitter(const std::filesystem::path& path);
bool namedAsZip(const std::filesystem::path& path);
/// A zip by its name or its first bytes, or another kind of archive, which readZip() refuses as that.
bool isArchive(const std::filesystem::path& file);

/// Leaves out litter. Refuses a zip with a link, with a path that leads out of it, or past a pack's limits.
/// Throws FileError.
ZipContents readZip(const std::filesystem::path& zip);

/// Throws FileError.
void writeZip(const std::filesystem::path& zip, const FileTree& files);

} // namespace rush
