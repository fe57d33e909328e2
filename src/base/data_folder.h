#pragma once

#include <filesystem>

namespace rush {

/// Holds the game's own `config`, `levels` and `media`.
const std::filesystem::path& dataFolder();

/// For saves, progress and packs: `$XDG_DATA_HOME/rushorder`. It may not exist yet.
std::filesystem::path userDataFolder();

/// For settings: `$XDG_CONFIG_HOME/rushorder`. It may not exist yet.
std::filesystem::path userConfigFolder();

} // namespace rush
