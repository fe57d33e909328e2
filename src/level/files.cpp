#include "level/files.h"

#include "level/limits.h"
#include "level/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

namespace rush {
namespace fs = std::filesystem;
namespace {

bool leadsOut(const fs::path& relative) {
  return relative.empty() || relative.is_absolute() || *relative.begin() == "..";
}

/// Levels travel from systems on which letter case does not matter.
fs::path entryNamed(const fs::path& folder, const std::string& name) {
  std::error_code error;
  if (fs::exists(fs::symlink_status(folder / name, error))) return folder / name;
  std::vector<std::string> entries;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error))
    entries.push_back(entry->path().filename());
  std::ranges::sort(entries);
  const auto found = std::ranges::find(entries, caseFolded(name), caseFolded);
  if (found != entries.end()) return folder / *found;
  const std::vector<std::string_view> names(entries.begin(), entries.end());
  throw FileError("does not exist; " +
                  suggestion(name, names, "put the file in the same folder, or below it"));
}

} // namespace

std::string readFile(const fs::path& file, std::size_t mostBytes) {
  const auto tooLarge = [&] {
    return FileError(fmt::format("the file is too large; the limit is {} MiB", mostBytes / limits::mebibyte));
  };
  const auto unreadable = [] {
    return FileError(fmt::format("cannot read the file: {}", std::strerror(errno)));
  };
  std::error_code sizeUnknown;
  const std::uintmax_t size = fs::file_size(file, sizeUnknown);
  if (!sizeUnknown && size > mostBytes) throw tooLarge();

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rbe"), std::fclose);
  if (!stream) throw unreadable();
  std::string bytes;
  if (!sizeUnknown) bytes.reserve(size);
  std::array<char, 65536> chunk{};
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), stream.get())) {
    if (bytes.size() + count > mostBytes) throw tooLarge();
    bytes.append(chunk.data(), count);
  }
  if (std::ferror(stream.get()) != 0) throw unreadable();
  return bytes;
}

fs::path fileInside(const fs::path& folder, std::string reference) {
  std::ranges::replace(reference, '\\', '/');
  const fs::path relative = fs::path(reference).lexically_normal();
  if (leadsOut(relative))
    throw FileError("is outside the folder; put the file inside it, and give its path from there");
  std::error_code error;
  const fs::path root = fs::canonical(folder, error);
  if (error) throw FileError(fmt::format("cannot be read: {}", error.message()));
  fs::path found = root;
  for (const fs::path& part : relative) {
    found = fs::weakly_canonical(entryNamed(found, part), error);
    if (error) throw FileError(fmt::format("cannot be read: {}", error.message()));
    if (leadsOut(found.lexically_relative(root)))
      throw FileError("is a link that leads outside the folder; put the file itself inside it");
  }
  if (!fs::is_regular_file(found, error)) throw FileError("is not a plain file; name a file in the folder");
  return found;
}

fs::path folderOf(const fs::path& file) {
  std::error_code noWorkingFolder;
  return fs::absolute(file, noWorkingFolder).parent_path();
}

} // namespace rush
