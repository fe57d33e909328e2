#pragma once

#include "level/level.h"
#include "level/pack/zip_file.h"

namespace rush {

// A pack's files in memory, on their way into or out of a zip. All of these throw FileError.

/// Without litter and zips.
FileTree filesOfFolder(const std::filesystem::path& folder);

/// With their models, and a list.
FileTree filesOfLevels(const std::vector<Level>& levels, const std::string& name);

/// The text of a `pack.xml` with one chapter.
std::string packListOf(const std::vector<std::string>& files, const std::string& name,
                       const std::string& author);

} // namespace rush
