#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace rush {

/// The contents of files, by their paths from one folder.
using FileTree = std::map<std::string, std::string>;

/// Refuses a zip with a link, with a path that leads out of it, or past a pack's limits. Throws FileError.
FileTree readZip(const std::filesystem::path& zip);

/// Throws FileError.
void writeZip(const std::filesystem::path& zip, const FileTree& files);

} // namespace rush
