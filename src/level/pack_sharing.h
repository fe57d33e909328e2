#pragma once

#include "level/pack.h"

namespace rush {

/// Zips a pack's folder, or one level with its models as a pack of one. Returns the problems that stopped
/// it: nothing broken is exported.
std::vector<Problem> exportPack(const std::filesystem::path& folderOrLevel, const std::filesystem::path& zip);

/// Zips one or more levels, with their models, as a pack. With no name, it takes the first level's.
std::vector<Problem> exportLevels(const std::vector<std::filesystem::path>& files, const std::string& name,
                                  const std::filesystem::path& zip);

/// Copies a pack from a zip or a folder into the user's packs. An installed pack of the same name moves to
/// `replaced-packs`. Throws FileError, and then has changed nothing.
Pack installPack(const std::filesystem::path& zipOrFolder);

/// Whether a dropped file is one for installPack().
bool looksLikePack(const std::filesystem::path& path);

} // namespace rush
