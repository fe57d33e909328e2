#pragma once

#include "base/files.h"
#include "level/check/check.h"
#include "level/pack/pack.h"

namespace rush {

/// Finds what is wrong with a well-formed level: checkLevel(), or a higher layer's that also plays it.
using LevelReview = std::vector<Problem> (*)(const Level&);

/// Zips a pack's folder, or one level with its models as a pack of one. Returns its problems. If one is an
/// error, nothing is written.
std::vector<Problem> exportPack(const std::filesystem::path& folderOrLevel, const std::filesystem::path& zip,
                                LevelReview review = checkLevel);

/// The same for one or more levels. With no name, the pack takes the first level's.
std::vector<Problem> exportLevels(const std::vector<std::filesystem::path>& files, const std::string& name,
                                  const std::filesystem::path& zip, LevelReview review = checkLevel);

/// What to do with a pack that has the name of an installed one, when no author or id tells them apart.
enum class IfUnsure : std::uint8_t {
  Guess, ///< it is an update if they have a level in common
  Replace,
  KeepBoth,
  Throw, ///< UnsureOfUpdate, so that the player can be asked
};

struct UnsureOfUpdate : FileError {
  explicit UnsureOfUpdate(std::string packName)
      : FileError("a pack of this name is installed"), name(std::move(packName)) {}
  std::string name;
};

struct InstalledPack : Pack {
  std::vector<Problem> findings;  ///< all that is wrong with it
  std::filesystem::path replaced; ///< where the version before is kept, if there was one
};

/// Copies a zip, a pack's folder or a level into the user's packs. An update takes the folder of the version
/// before, and with that its medals. Refuses a pack with nothing to play, and an update that breaks a level.
/// Throws FileError, and then has changed nothing.
InstalledPack installPack(const std::filesystem::path& source, LevelReview review = checkLevel,
                          IfUnsure ifUnsure = IfUnsure::Guess);

/// The folders of the packs that this one has replaced, the latest first.
std::vector<std::filesystem::path> earlierVersionsOf(const Pack& installed);
/// Moves one of those back, and keeps what it replaces in turn. Returns its folder. Throws FileError.
std::filesystem::path restorePack(const std::filesystem::path& earlier, const Pack& installed);

/// Whether a dropped file is one for installPack(), and not one to play.
bool looksLikePack(const std::filesystem::path& path);

} // namespace rush
