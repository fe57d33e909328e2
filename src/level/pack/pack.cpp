#include "level/pack/pack.h"

#include "base/data_folder.h"
#include "base/files.h"
#include "base/text.h"
#include "level/read/reader.h"
#include "level/xml/element.h"

#include <fmt/format.h>

#include <map>

namespace rush {
namespace fs = std::filesystem;
namespace {

class PackReader {
public:
  explicit PackReader(Pack& pack) : pack_(pack) {}

  void readHeading(const Element& root) {
    pack_.declaredId = root.text("id", limits::nameCharacters).value_or("");
    pack_.name = root.text("name", limits::nameCharacters).value_or(pack_.id);
    pack_.author = root.text("author", limits::nameCharacters).value_or("");
    if (const auto description = root.child("description")) pack_.description = description->prose();
  }

  void readChapters(const Element& root) {
    root.forEachChild("chapter", [&](const Element& element) {
      Chapter chapter{element.text("name", limits::nameCharacters).value_or("")};
      element.forEachChild("level", [&](const Element& entry) {
        if (++entries_ > limits::packLevels)
          entry.file().abandon(entry.offset(),
                               fmt::format("there are too many levels; the limit is {}", limits::packLevels));
        if (entry.text("file", limits::nameCharacters)) chapter.levels.push_back(readEntry(entry));
      });
      if (chapter.levels.empty()) return;
      const auto& first = chapter.levels.front().level;
      chapter.theme = element.choice<Theme>("theme").value_or(first ? first->theme : Theme::Sawmill);
      pack_.chapters.push_back(std::move(chapter));
    });
  }

private:
  PackLevel readEntry(const Element& entry) {
    const std::string reference = *entry.verbatim("file");
    PackLevel listed{.name = fs::path(reference).stem()};
    const auto broken = [&](std::string_view fault) {
      const TextPlace place = entry.place();
      listed.problems = {
          {entry.file().path(), place.line, place.column, fmt::format("{} {}", inQuotes(reference), fault)}};
      return listed;
    };
    try {
      listed.file = fileInside(pack_.folder, reference);
    } catch (const FileError& error) {
      return broken(error.what());
    }
    std::error_code gone;
    bytes_ += std::min<std::uintmax_t>(fs::file_size(listed.file, gone), limits::packBytes + 1);
    if (bytes_ > limits::packBytes)
      return broken(
          fmt::format("makes the pack too large; the limit is {} MiB", limits::packBytes / limits::mebibyte));

    LevelReading reading = readLevelFile(listed.file);
    listed.problems = std::move(reading.problems);
    if (reading.draft && !reading.draft->name.empty()) listed.name = reading.draft->name;
    if (!reading.level) return listed;
    listed.name = reading.level->name;
    const auto [first, isNew] = lines_.emplace(reading.level->id, entry.place().line);
    if (!isNew)
      return broken(
          fmt::format("has the same id, {}, as the level on line {}; progress is kept by id, so give "
                      "its <level> another",
                      inQuotes(first->first), first->second));
    listed.level = std::make_shared<const Level>(std::move(*reading.level));
    return listed;
  }

  Pack& pack_;
  std::size_t entries_ = 0;
  std::uintmax_t bytes_ = 0;
  std::map<std::string, int> lines_; ///< where each level id is listed
};

std::optional<fs::path> listIn(const fs::path& folder) {
  std::error_code unreadable;
  if (fs::exists(folder / packListName, unreadable)) return folder / packListName;
  const std::vector<fs::path> entries = entriesOf(folder);
  const auto list = std::ranges::find_if(entries, isPackList);
  return list == entries.end() ? std::nullopt : std::optional(*list);
}

Pack readList(const fs::path& folder, bool withChapters) {
  Pack pack{.folder = folder,
            .id = folderOf(folder / packListName).lexically_normal().append("").parent_path().filename()};
  pack.name = pack.id;
  XmlFile list(listIn(folder).value_or(folder / packListName));
  try {
    const std::string bytes = readFile(fileInside(folder, std::string(packListName)), limits::mebibyte);
    const Element root = Element::root(list, bytes, packGrammar());
    PackReader reader(pack);
    reader.readHeading(root);
    if (withChapters) reader.readChapters(root);
  } catch (const FileError& error) {
    list.report(0, fmt::format("the pack's list: {}", error.what()));
  } catch (const ReadingAbandoned&) {
    // The list's last problem says why.
  }
  pack.problems = list.takeProblems();
  return pack;
}

} // namespace

std::vector<const PackLevel*> Pack::levels() const {
  std::vector<const PackLevel*> all;
  for (const Chapter& chapter : chapters)
    for (const PackLevel& listed : chapter.levels) all.push_back(&listed);
  return all;
}

std::vector<Problem> Pack::allProblems() const {
  std::vector<Problem> all = problems;
  for (const PackLevel* listed : levels())
    all.insert(all.end(), listed->problems.begin(), listed->problems.end());
  return all;
}

Pack readPack(const fs::path& folder) { return readList(folder, true); }

Pack readPackHeading(const fs::path& folder) { return readList(folder, false); }

bool isPackList(const fs::path& file) { return lowerCase(file.filename().string()) == packListName; }

std::optional<fs::path> packFolderAt(const fs::path& path) {
  if (listIn(path)) return path;
  if (!isPackList(path)) return std::nullopt;
  return path.has_parent_path() ? path.parent_path() : ".";
}

fs::path campaignFolder() { return dataFolder() / "levels/campaign"; }

fs::path userPacksFolder() { return userDataFolder() / "packs"; }

std::vector<fs::path> findUserPacks() {
  std::vector<fs::path> folders = entriesOf(userPacksFolder());
  std::erase_if(folders, [](const fs::path& folder) {
    std::error_code unreadable;
    return folder.filename().string().starts_with('.') || !fs::is_directory(folder, unreadable);
  });
  return folders;
}

} // namespace rush
