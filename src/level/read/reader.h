#pragma once

#include "level/level.h"
#include "level/problem.h"

namespace rush {

/// Either a level, or every problem with its file in the order of the text. Reading never throws.
struct LevelReading {
  std::optional<Level> level;
  std::vector<Problem> problems;
  /// In place of a level with problems: the parts of it that are right, to look at but not to play.
  std::optional<Level> draft;
  std::vector<std::filesystem::path> modelFiles; ///< as in the level, but also when there is none
};

/// Reads a level file with the built-in catalog.
LevelReading readLevelFile(const std::filesystem::path& file);

/// Reads text as if it were that file, with the built-in catalog.
LevelReading readLevelText(std::string xml, const std::filesystem::path& file = "level.xml");

/// Reads the level that a save or replay embeds. An author's model that is gone becomes a crate.
LevelReading readEmbeddedLevel(LevelSource source);

/// The models and items that a level can name without bringing them.
struct BuiltInNames {
  std::vector<std::string> props;
  std::vector<std::string> looseProps;
  std::vector<std::string> itemModels;
  std::vector<std::string> items;
};

/// Empty if the built-in catalog is broken, which reading any level reports.
const BuiltInNames& builtInNames();

/// Both throw std::runtime_error with every problem of the file, one a line.
std::shared_ptr<const Level> levelOf(LevelReading reading);
std::shared_ptr<const Level> openLevel(const std::filesystem::path& file);

} // namespace rush
