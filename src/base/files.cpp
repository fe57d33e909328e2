#include "base/files.h"

#include "base/system.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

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
  for (const fs::path& entry : entriesOf(folder)) entries.push_back(entry.filename());
  const auto found = std::ranges::find(entries, caseFolded(name), caseFolded);
  if (found != entries.end()) return folder / *found;
  const std::vector<std::string_view> names(entries.begin(), entries.end());
  throw FileError("does not exist; " +
                  suggestion(name, names, "put the file in the same folder, or below it"));
}

FileError unwritable(const std::system_error& error) {
  return FileError{fmt::format("cannot write the file: {}", error.code().message())};
}

} // namespace

std::string readFile(const fs::path& file, std::size_t mostBytes) {
  const auto tooLarge = [&] {
    return FileError(fmt::format("the file is too large; the limit is {} MiB", mostBytes >> 20));
  };
  const auto unreadable = [] {
    return FileError(fmt::format("cannot read the file: {}", std::strerror(errno)));
  };
  std::error_code sizeUnknown;
  const std::uintmax_t size = fs::file_size(file, sizeUnknown);
  if (!sizeUnknown && size > mostBytes) throw tooLarge();

  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw unreadable();
  std::string bytes;
  if (!sizeUnknown) bytes.reserve(size);
  std::array<char, 65536> chunk{};
  while (const auto count = static_cast<std::size_t>(stream.read(chunk.data(), chunk.size()).gcount())) {
    if (bytes.size() + count > mostBytes) throw tooLarge();
    bytes.append(chunk.data(), count);
  }
  if (stream.bad()) throw unreadable();
  return bytes;
}

void writeFileSafely(const fs::path& file, std::string_view bytes, const fs::path& previous) {
  fs::path partial;
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(file));
    const fs::file_status old = fs::status(target);
    if (fs::exists(old) && !fs::is_regular_file(old))
      throw FileError("cannot write the file: it is not a plain file");
    fs::create_directories(target.parent_path());
    partial = target.parent_path() / fmt::format(".{}.{}.part", target.filename().string(), threadNumber());
    fs::remove(partial);
    createDurably(partial, bytes);
    if (fs::exists(old)) fs::permissions(partial, old.permissions());
    if (fs::exists(old) && !previous.empty()) {
      // A second name first, so that there is no moment without the file itself.
      fs::remove(previous);
      std::error_code noLinks;
      fs::create_hard_link(target, previous, noLinks);
      if (noLinks) fs::copy_file(target, previous);
    }
    renameDurably(partial, target);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw unwritable(error);
  }
}

void appendToFile(const fs::path& file, std::string_view bytes) {
  try {
    appendDurably(file, bytes);
  } catch (const std::system_error& error) {
    throw unwritable(error);
  }
}

std::optional<fs::path> pathWithin(std::string reference) {
  std::ranges::replace(reference, '\\', '/');
  const fs::path relative = fs::path(reference).lexically_normal();
  return leadsOut(relative) ? std::nullopt : std::optional(relative);
}

fs::path fileInside(const fs::path& folder, const std::string& reference) {
  const auto relative = pathWithin(reference);
  if (!relative)
    throw FileError("is outside the folder; put the file inside it, and give its path from there");
  std::error_code error;
  const fs::path root = fs::canonical(folder, error);
  if (error) throw FileError(fmt::format("cannot be read: {}", error.message()));
  fs::path found = root;
  for (const fs::path& part : *relative) {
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

std::vector<fs::path> entriesOf(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error))
    entries.push_back(entry->path());
  std::ranges::sort(entries);
  return entries;
}

std::string fileNameFor(std::string_view title) {
  constexpr std::size_t longest = 60;
  std::string name;
  for (const char c : lowerCase(title)) {
    if (name.size() >= longest && startsCharacter(c)) break;
    if ((c & 0x80) != 0 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
      name += c;
    else if (!name.empty() && !name.ends_with('-'))
      name += '-';
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "untitled" : name;
}

fs::path unusedPath(const fs::path& folder, const std::string& stem, std::string_view extension) {
  fs::path path = folder / fmt::format("{}{}", stem, extension);
  std::error_code unreadable;
  for (int number = 2; fs::exists(fs::symlink_status(path, unreadable)); ++number)
    path = folder / fmt::format("{}-{}{}", stem, number, extension);
  return path;
}

} // namespace rush
