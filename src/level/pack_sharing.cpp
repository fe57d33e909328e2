#include "level/pack_sharing.h"

#include "level/data_folder.h"
#include "level/encoding.h"
#include "level/files.h"
#include "level/limits.h"
#include "level/reader.h"
#include "level/text.h"
#include "level/zip_file.h"

#include <fmt/format.h>

#include <unistd.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

bool isZip(const fs::path& path) { return lowerCase(path.extension().string()) == ".zip"; }

/// Files that a version control system, an editor or an archiver leaves about.
bool isLitter(const fs::path& path) {
  return std::ranges::any_of(path, [](const std::string& part) {
    return part.starts_with('.') || part.ends_with('~') || part == "__MACOSX";
  });
}

FileTree readFolder(const fs::path& folder) {
  FileTree files;
  std::size_t bytes = 0;
  std::vector<fs::path> open{""};
  while (!open.empty()) {
    const fs::path below = open.back();
    open.pop_back();
    for (const fs::path& entry : entriesOf(folder / below)) {
      const fs::path name = below / entry.filename();
      std::error_code unreadable;
      if (isLitter(name) || isZip(name)) continue;
      if (fs::is_directory(fs::symlink_status(entry, unreadable))) {
        open.push_back(name);
        continue;
      }
      try {
        bytes += (files[name] = readFile(fileInside(folder, name), limits::fileBytes)).size();
      } catch (const FileError& error) {
        throw FileError(fmt::format("{}: {}", name.string(), error.what()));
      }
      if (files.size() > limits::packFiles || bytes > limits::packBytes)
        throw FileError(fmt::format("the pack is too large; the limit is {} files and {} MiB",
                                    limits::packFiles, limits::packBytes / limits::mebibyte));
    }
  }
  return files;
}

/// Each level gets a folder of its own if there are several, so that their models cannot clash.
FileTree packOf(const std::vector<Level>& levels, const std::string& name) {
  FileTree files;
  std::string entries;
  for (const Level& level : levels) {
    const fs::path from = fs::canonical(folderOf(level.source.file));
    const fs::path to = levels.size() == 1 ? "" : std::to_string(&level - levels.data() + 1);
    fs::path file = level.source.file.filename();
    file = to / (file == packListName || isLitter(file) ? "level.xml" : file);
    files[file] = level.source.levelXml;
    for (const fs::path& model : level.modelFiles)
      files[to / model.lexically_relative(from)] = readFile(model, limits::modelBytes);
    entries += fmt::format("    <level file=\"{}\"/>\n", escapeXml(file.string()));
  }
  const std::string& author = levels.front().author;
  files[std::string(packListName)] = fmt::format(
      "<pack format=\"1\" name=\"{0}\"{1}>\n  <chapter name=\"{0}\">\n{2}  </chapter>\n</pack>\n",
      escapeXml(name), author.empty() ? "" : fmt::format(" author=\"{}\"", escapeXml(author)), entries);
  return files;
}

/// Blames `source` for what `gather` throws.
template <class Gather>
std::vector<Problem> zipUp(const fs::path& source, const fs::path& zip, Gather gather) {
  const fs::path* blamed = &source;
  try {
    const FileTree files = gather();
    blamed = &zip;
    writeZip(zip, files);
    return {};
  } catch (const std::runtime_error& error) {
    return {{.file = *blamed, .message = error.what()}};
  }
}

/// People zip a pack's folder as often as its contents.
FileTree withoutOuterFolder(FileTree files) {
  std::erase_if(files, [](const auto& file) { return isLitter(file.first); });
  if (files.contains(std::string(packListName))) return files;
  const auto list = std::ranges::find_if(
      files, [](const auto& file) { return fs::path(file.first).filename() == packListName; });
  if (list == files.end()) throw FileError(fmt::format("this is not a pack: it has no {}", packListName));
  const std::string outer = fs::path(list->first).remove_filename();
  FileTree inner;
  for (auto& [name, bytes] : files)
    if (name.starts_with(outer)) inner[name.substr(outer.size())] = std::move(bytes);
  return inner;
}

/// Returns where the pack now is.
fs::path moveIntoPlace(const fs::path& unpacked) {
  const Pack pack = readPack(unpacked);
  if (!pack.problems.empty())
    throw FileError(fmt::format("line {} of its {} is wrong: {}", pack.problems[0].line, packListName,
                                pack.problems[0].message));
  // Progress is kept under a pack's id, so no pack may take the campaign's.
  std::string id = fileNameFor(pack.name);
  if (id == campaignFolder().filename()) id += "-2";
  fs::path home = userPacksFolder() / id;
  if (fs::exists(fs::symlink_status(home))) {
    const fs::path attic = userDataFolder() / "replaced-packs";
    fs::create_directories(attic);
    fs::rename(home, unusedPath(attic, id));
  }
  fs::rename(unpacked, home);
  return home;
}

} // namespace

std::vector<Problem> exportLevels(const std::vector<fs::path>& files, const std::string& name,
                                  const fs::path& zip) {
  std::vector<Level> levels;
  for (const fs::path& file : files) {
    LevelReading reading = readLevelFile(file);
    if (!reading.level) return reading.problems;
    if (const auto twin = std::ranges::find(levels, reading.level->id, &Level::id); twin != levels.end())
      return {{.file = file,
               .message = fmt::format("has the same id as {}; progress is kept by id, so give it another",
                                      twin->source.file.string())}};
    levels.push_back(std::move(*reading.level));
  }
  return zipUp(files.at(0), zip, [&] { return packOf(levels, name.empty() ? levels.front().name : name); });
}

std::vector<Problem> exportPack(const fs::path& folderOrLevel, const fs::path& zip) {
  const auto folder = packFolderAt(folderOrLevel);
  if (!folder) return exportLevels({folderOrLevel}, "", zip);
  if (auto problems = readPack(*folder).allProblems(); !problems.empty()) return problems;
  return zipUp(*folder, zip, [&] { return readFolder(*folder); });
}

Pack installPack(const fs::path& zipOrFolder) {
  std::error_code ignored;
  const FileTree files = withoutOuterFolder(fs::is_directory(zipOrFolder, ignored) ? readFolder(zipOrFolder)
                                                                                   : readZip(zipOrFolder));
  const fs::path unpacked = unusedPath(userPacksFolder(), fmt::format(".installing-{}", getpid()));
  try {
    for (const auto& [name, bytes] : files) writeFileSafely(unpacked / name, bytes);
    return readPack(moveIntoPlace(unpacked));
  } catch (const std::runtime_error& error) {
    fs::remove_all(unpacked, ignored);
    throw FileError(error.what());
  }
}

bool looksLikePack(const fs::path& path) {
  std::error_code unreadable;
  return isZip(path) || fs::is_directory(path, unreadable);
}

} // namespace rush
