#pragma once

#include <filesystem>
#include <string>

namespace rush {

/// A small, commented level that can be won, named after the file that it is for. Throws FileError.
std::string starterLevel(const std::filesystem::path& file);

/// A floor with nothing on it, named after the file.
std::string emptyLevel(const std::filesystem::path& file);

} // namespace rush
