#include "level/pack/pack_files.h"

#include "base/files.h"
#include "level/limits.h"
#include "level/pack/pack.h"
#include "level/xml/encoding.h"

#include <fmt/format.h>

namespace rush {
namespace fs = std::filesystem;

FileTree filesOfFolder(const fs::path& folder) {
  FileTree files;
  std::size_t bytes = 0;
  std::vector<fs::path> open{""};
  while (!open.empty()) {
    const fs::path below = open.back();
    open.pop_back();
    for (const fs::path& entry : entriesOf(folder / below)) {
      const fs::path name = below / entry.filename();
      std::error_code unreadable;
      if (isLitter(name) || namedAsZip(name)) continue;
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

FileTree filesOfLevels(const std::vector<Level>& levels, const std::string& name) {
  FileTree files;
  std::vector<std::string> listed;
  for (const Level& level : levels) {
    const fs::path from = fs::canonical(folderOf(level.source.file));
    // Each level gets a folder of its own if there are several, so that their models cannot clash.
    const fs::path to = levels.size() == 1 ? "" : std::to_string(listed.size() + 1);
    fs::path file = level.source.file.filename();
    file = to / (isPackList(file) || isLitter(file) ? "level.xml" : file);
    files[file] = level.source.levelXml;
    // A texture may be missing, which is only a warning.
    for (const fs::path& model : level.modelFiles)
      if (fs::exists(model)) files[to / model.lexically_relative(from)] = readFile(model, limits::modelBytes);
    listed.push_back(file);
  }
  files[std::string(packListName)] = packListOf(listed, name, levels.front().author);
  return files;
}

std::string packListOf(const std::vector<std::string>& files, const std::string& name,
                       const std::string& author) {
  std::string entries;
  for (const std::string& file : files) entries += fmt::format("    <level file=\"{}\"/>\n", escapeXml(file));
  return fmt::format(
      "<pack format=\"1\" name=\"{0}\"{1}>\n  <chapter name=\"{0}\">\n{2}  </chapter>\n</pack>\n",
      escapeXml(name), author.empty() ? "" : fmt::format(" author=\"{}\"", escapeXml(author)), entries);
}

} // namespace rush
