#include "level/pack/unpacked_pack.h"

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"
#include "level/pack/pack_files.h"
#include "level/read/reader.h"
#include "level/xml/encoding.h"

#include <fmt/format.h>

#include <cstring>
#include <set>

namespace rush {
namespace fs = std::filesystem;
namespace {

/// With its slash, or empty at the top.
std::string folderPartOf(const std::string& name) { return name.substr(0, name.rfind('/') + 1); }

/// The folder of the outermost list, if there is one.
std::optional<std::string> folderWithList(const FileTree& files) {
  std::map<std::ptrdiff_t, std::set<std::string>> byDepth;
  for (const auto& [name, bytes] : files)
    if (isPackList(name)) byDepth[std::ranges::count(name, '/')].insert(folderPartOf(name));
  if (byDepth.empty()) return std::nullopt;
  const std::set<std::string>& outermost = byDepth.begin()->second;
  if (outermost.size() > 1)
    throw FileError(
        fmt::format("the zip holds several packs, such as {} and {}; unpack it, and use each folder",
                    inQuotes(*outermost.begin()), inQuotes(*outermost.rbegin())));
  return *outermost.begin();
}

/// Also the broken ones. `2.xml` comes before `10.xml`.
std::vector<std::string> levelsAmong(const FileTree& files) {
  std::vector<std::string> levels;
  for (const auto& [name, bytes] : files)
    if (lowerCase(name).ends_with(".xml") && decodeXml(bytes).text.find("<level") != std::string::npos)
      levels.push_back(name);
  std::ranges::sort(levels, [](const std::string& a, const std::string& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  });
  return levels;
}

std::string folderWithLevels(const FileTree& files) {
  const std::vector<std::string> levels = levelsAmong(files);
  if (levels.empty()) {
    const auto inner = std::ranges::find_if(files, [](const auto& file) { return namedAsZip(file.first); });
    if (inner != files.end())
      throw FileError(
          fmt::format("the zip holds another, {}; unpack it, and use that one", inQuotes(inner->first)));
    throw FileError(fmt::format("this is not a pack: it has no {} and no level", packListName));
  }
  std::string shared = folderPartOf(levels.front());
  for (const std::string& level : levels)
    while (!level.starts_with(shared)) shared = folderPartOf(shared.substr(0, shared.size() - 1));
  return shared;
}

/// One level names its pack, as in an export. Several take the name of their folder, or of the first.
std::string listForLooseLevels(const FileTree& files, const fs::path& folder, std::string name) {
  const std::vector<std::string> levels = levelsAmong(files);
  const LevelReading first = readLevelFile(folder / levels.front());
  const std::optional<Level>& level = first.level ? first.level : first.draft;
  if (level && !level->name.empty() && (levels.size() == 1 || name.empty())) name = level->name;
  return packListOf(levels, trimmed(name).empty() ? "Levels" : name, level ? level->author : "");
}

} // namespace

UnpackedPack::Scratch::~Scratch() {
  std::error_code ignored;
  if (!folder.empty()) fs::remove_all(folder, ignored);
}

UnpackedPack::UnpackedPack(const fs::path& source, const fs::path& parent) try : origin_(source) {
  gather(source);
  fs::create_directories(parent);
  scratch_.folder = makeUniqueFolder(fs::canonical(parent) / ".unpacking-");
  const fs::path folder = scratch_.folder / "pack";
  for (const auto& [name, bytes] : files_) writeFileSafely(folder / name, bytes);
  if (!packFolderAt(folder)) {
    const std::string list = listForLooseLevels(files_, folder, origin_ == source ? "" : origin_.filename());
    writeFileSafely(folder / packListName, list);
    files_[std::string(packListName)] = list;
  }
  pack_ = readPack(folder);
  refuseMisreadNames();
} catch (const std::system_error& error) {
  throw FileError(fmt::format("cannot unpack it in {}: {}", parent.string(), error.code().message()));
}

void UnpackedPack::gather(const fs::path& source) {
  if (std::error_code unreadable; !fs::exists(source, unreadable))
    throw FileError("there is no such file or folder");
  if (isArchive(source) && !fs::is_directory(source)) {
    ZipContents zip = readZip(source);
    // People zip a pack's folder as often as its contents.
    const std::optional<std::string> listed = folderWithList(zip.files);
    const std::string outer = listed ? *listed : folderWithLevels(zip.files);
    for (auto& [name, bytes] : zip.files)
      if (name.starts_with(outer) && !namedAsZip(name)) files_[name.substr(outer.size())] = std::move(bytes);
    for (const std::string& name : zip.guessedNames)
      if (name.starts_with(outer)) guessedNames_.push_back(name.substr(outer.size()));
    if (!outer.empty()) origin_ = (source / outer).parent_path();
  } else if (const auto folder = packFolderAt(source)) {
    files_ = filesOfFolder(origin_ = *folder);
  } else if (fs::is_directory(source)) {
    // What unpacking a zip gives: a folder with the pack's folder in it.
    std::vector<fs::path> inner = entriesOf(source);
    std::erase_if(inner, [](const fs::path& entry) { return isLitter(entry.filename()); });
    if (inner.size() != 1 || !packFolderAt(inner.front()))
      throw FileError(fmt::format("this is not a pack: it has no {}", packListName));
    files_ = filesOfFolder(origin_ = inner.front());
  } else {
    LevelReading reading = readLevelFile(source);
    if (!reading.level)
      throw FileError(
          fmt::format("this is no zip, folder or sound level\n{}", trimmed(textOf(reading.problems))));
    const std::string name = reading.level->name;
    files_ = filesOfLevels({std::move(*reading.level)}, name);
    origin_ = source.parent_path();
  }
}

/// A guess was wrong if nothing uses that file, while a name beyond ASCII is missed.
void UnpackedPack::refuseMisreadNames() const {
  if (guessedNames_.empty()) return;
  std::set<fs::path> used;
  std::vector<Problem> problems = pack_.allProblems();
  for (const PackLevel* listed : pack_.levels()) {
    used.insert(listed->file);
    if (!listed->level) continue;
    used.insert(listed->level->modelFiles.begin(), listed->level->modelFiles.end());
    problems.insert(problems.end(), listed->level->warnings.begin(), listed->level->warnings.end());
  }
  if (std::ranges::all_of(guessedNames_,
                          [&](const std::string& name) { return used.contains(pack_.folder / name); }))
    return;
  for (const Problem& problem : problems)
    if (countCharacters(problem.message) != problem.message.size())
      throw FileError(fmt::format(
          "the zip's file names are in an old Windows code page instead of Unicode, so its files cannot be "
          "found; make it with `rushorder export`, zip it with UTF-8 names, or use only a to z in them\n{}",
          renamed({problem}).front().text()));
}

fs::path UnpackedPack::nameOf(const fs::path& file) const {
  const auto inside = pathWithin(file.lexically_relative(pack_.folder));
  return inside ? origin_ / *inside : file;
}

std::vector<Problem> UnpackedPack::renamed(std::vector<Problem> problems) const {
  for (Problem& problem : problems) problem.file = nameOf(problem.file);
  return problems;
}

} // namespace rush
