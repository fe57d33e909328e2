#include "level/pack/pack_files.h"
#include "level/pack/pack_sharing.h"
#include "level/read/reader.h"

#include <fmt/format.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

/// Unless there are errors. Blames `source` for what `gather` throws.
template <class Gather>
std::vector<Problem> zipUp(std::vector<Problem> problems, const fs::path& source, const fs::path& zip,
                           Gather gather) {
  if (hasErrors(problems)) return problems;
  const fs::path* blamed = &source;
  try {
    const FileTree files = gather();
    blamed = &zip;
    writeZip(zip, files);
  } catch (const std::runtime_error& error) {
    problems.push_back({.file = *blamed, .message = error.what()});
  }
  return problems;
}

/// Litter is neither exported nor installed, so a level that needs some would arrive broken.
void refuseLitter(const std::vector<fs::path>& needed, const fs::path& folder,
                  std::vector<Problem>& problems) {
  std::error_code unreadable;
  const fs::path root = fs::canonical(folder, unreadable);
  for (const fs::path& file : needed)
    if (isLitter(file.lexically_relative(root)) && fs::exists(file, unreadable))
      problems.push_back({.file = file, .message = "hidden files and backups are not shared; rename it"});
}

} // namespace

std::vector<Problem> exportLevels(const std::vector<fs::path>& files, const std::string& name,
                                  const fs::path& zip, LevelReview review) {
  std::vector<Level> levels;
  std::vector<Problem> problems;
  for (const fs::path& file : files) {
    LevelReading reading = readLevelFile(file);
    std::ranges::move(reading.level ? review(*reading.level) : reading.problems,
                      std::back_inserter(problems));
    if (!reading.level) continue;
    refuseLitter(reading.modelFiles, folderOf(file), problems);
    if (const auto twin = std::ranges::find(levels, reading.level->id, &Level::id); twin != levels.end())
      problems.push_back(
          {.file = file,
           .message = fmt::format("has the same id as {}; progress is kept by id, so give it another",
                                  twin->source.file.string())});
    levels.push_back(std::move(*reading.level));
  }
  return zipUp(std::move(problems), files.at(0), zip,
               [&] { return filesOfLevels(levels, name.empty() ? levels.front().name : name); });
}

std::vector<Problem> exportPack(const fs::path& folderOrLevel, const fs::path& zip, LevelReview review) {
  const auto folder = packFolderAt(folderOrLevel);
  if (!folder) return exportLevels({folderOrLevel}, "", zip, review);
  const Pack pack = readPack(*folder);
  std::vector<Problem> problems = pack.allProblems();
  for (const PackLevel* listed : pack.levels()) {
    if (!listed->level) continue;
    std::ranges::move(review(*listed->level), std::back_inserter(problems));
    refuseLitter({listed->file}, *folder, problems);
    refuseLitter(listed->level->modelFiles, *folder, problems);
  }
  return zipUp(std::move(problems), *folder, zip, [&] { return filesOfFolder(*folder); });
}

} // namespace rush
