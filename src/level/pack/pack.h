#pragma once

#include "level/level.h"

namespace rush {

struct PackLevel {
  std::filesystem::path file;
  std::string name;                   ///< the level's own, or its file's if that cannot be read
  std::shared_ptr<const Level> level; ///< null if it is broken
  std::vector<Problem> problems;      ///< why it is
};

struct Chapter {
  std::string name;
  Theme theme = Theme::Sawmill; ///< its own `theme`, or else that of its first level
  std::vector<PackLevel> levels;
};

/// A folder of levels, which its `pack.xml` puts in order.
struct Pack {
  std::filesystem::path folder;
  std::string id;         ///< the folder's name, which progress is kept under
  std::string declaredId; ///< its `id` attribute, if it has one
  std::string name;
  std::string author;
  std::string description;
  std::vector<Chapter> chapters;
  std::vector<Problem> problems; ///< of `pack.xml` itself

  /// Of all chapters, in order.
  std::vector<const PackLevel*> levels() const;
  /// Its own and its levels'.
  std::vector<Problem> allProblems() const;
};

inline constexpr std::string_view packListName = "pack.xml";

/// Reads the list and each level in it. It never throws, and a broken level leaves the rest playable.
Pack readPack(const std::filesystem::path& folder);

/// Only what the list says of the pack itself, with no chapters.
Pack readPackHeading(const std::filesystem::path& folder);

/// Whether a file has the list's name, in any letter case.
bool isPackList(const std::filesystem::path& file);
/// The pack's folder, if the path is that or its list.
std::optional<std::filesystem::path> packFolderAt(const std::filesystem::path& path);

std::filesystem::path campaignFolder();
/// Where a player's packs are installed. It may not exist yet.
std::filesystem::path userPacksFolder();
/// The packs in there, by name.
std::vector<std::filesystem::path> findUserPacks();

} // namespace rush
