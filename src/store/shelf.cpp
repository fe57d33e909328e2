#include "store/shelf.h"

#include "base/data_folder.h"
#include "base/files.h"
#include "base/translate.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <charconv>

namespace rush {
namespace fs = std::filesystem;
namespace {

using Cause = StorageError::Cause;

/// File systems allow 255, which leaves room for the endings.
constexpr std::size_t longestFileStem = 200;

/// Other bytes become %XX, so that the file is also valid on the systems that it may be shared to.
std::string fileStemOf(const std::string& name) {
  constexpr std::string_view unsafe = R"(%/\:*?"<>|)";
  std::string stem;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain =
        byte >= ' ' && unsafe.find(letter) == std::string_view::npos && !(stem.empty() && letter == '.');
    stem += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return stem;
}

std::string nameInStem(const std::string& stem) {
  std::string name;
  for (std::size_t at = 0; at < stem.size(); ++at) {
    unsigned char byte = 0;
    const bool escaped = stem[at] == '%' && at + 2 < stem.size() &&
                         std::from_chars(&stem[at + 1], &stem[at + 3], byte, 16).ptr == &stem[at + 3];
    name += escaped ? static_cast<char>(byte) : stem[at];
    if (escaped) at += 2;
  }
  return name;
}

void dropLastCharacter(std::string& text) {
  while (text.size() > 1 && (text.back() & 0xc0) == 0x80) text.pop_back();
  text.pop_back();
}

void removeWithPrevious(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  if (!error) fs::remove(previousOf(file), error);
  if (error) throw StorageError(file, Cause::Unwritable, error.message());
}

StoredKind sharedKindOf(const fs::path& file) {
  const StoredKind kind = storedKindOf(file).value_or(StoredKind::Save);
  return kind == StoredKind::Progress ? StoredKind::Save : kind;
}

Shelf shelfOf(StoredKind kind) { return {userDataFolder() / fmt::format("{}s", storedKindId(kind)), kind}; }

} // namespace

Shelf::Shelf(fs::path folder, StoredKind kind)
    : folder_(std::move(folder)), extension_(fmt::format(".{}", storedKindId(kind))) {}

std::vector<Shelf::Entry> Shelf::list() const {
  std::vector<Entry> entries;
  std::error_code error;
  for (const fs::path& file : entriesOf(folder_)) {
    if (file.extension() != extension_ || !fs::is_regular_file(file, error)) continue;
    entries.push_back(
        {nameInStem(file.stem()), file, std::chrono::file_clock::to_sys(fs::last_write_time(file, error))});
  }
  std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
    return std::tie(b.written, b.name) < std::tie(a.written, a.name);
  });
  return entries;
}

fs::path Shelf::pathOf(const std::string& name) const { return folder_ / (fileStemOf(name) + extension_); }

bool Shelf::has(const std::string& name) const {
  std::error_code error;
  return fs::exists(pathOf(name), error);
}

std::optional<std::string> Shelf::nameOf(const fs::path& file) const {
  std::error_code error;
  const bool here = file.extension() == extension_ && fs::equivalent(folderOf(file), folder_, error);
  return here ? std::optional(nameInStem(file.stem())) : std::nullopt;
}

fs::path Shelf::fileFor(const std::string& name) const {
  if (name.find_first_not_of(' ') == std::string::npos)
    throw StorageError(folder_, Cause::Unwritable, tr("it needs a name"));
  if (fileStemOf(name).size() > longestFileStem)
    throw StorageError(folder_, Cause::Unwritable, tr("the name is too long"));

  return pathOf(name);
}

std::string Shelf::freeName(std::string name) const {
  constexpr std::size_t roomForNumber = 10;
  name = shortName(std::move(name), longestFileStem - roomForNumber);
  std::string free = name;
  for (int number = 2; has(free); ++number) free = fmt::format("{} {}", name, number);
  return free;
}

void Shelf::remove(const std::string& name) const {
  // A file that was put here by hand may spell its name in another way.
  for (const Entry& entry : list())
    if (entry.name == name) removeWithPrevious(entry.file);
}

void Shelf::keepNewest(std::size_t count, std::string_view start) const {
  std::vector<Entry> entries = list();
  std::erase_if(entries, [&](const Entry& entry) { return !entry.name.starts_with(start); });
  for (std::size_t old = count; old < entries.size(); ++old) removeWithPrevious(entries[old].file);
}

void Shelf::removePartialFiles() const {
  std::error_code error;
  const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
  for (const fs::path& file : entriesOf(folder_))
    if (file.extension() == ".part" && fs::last_write_time(file, error) < longAgo) fs::remove(file, error);
}

Shelf saveShelf() { return shelfOf(StoredKind::Save); }
Shelf replayShelf() { return shelfOf(StoredKind::Replay); }
Shelf blueprintShelf() { return shelfOf(StoredKind::Blueprint); }

std::string shortName(std::string name, std::size_t mostBytes) {
  while (fileStemOf(name).size() > mostBytes) dropLastCharacter(name);
  return name;
}

std::string datedName(const std::string& title) {
  return fmt::format("{} {:%Y-%m-%d %H.%M.%S}", title, fmt::localtime(std::time(nullptr)));
}

Imported importFile(const fs::path& file) {
  const StoredKind kind = sharedKindOf(file);
  const Shelf shelf = shelfOf(kind);
  const std::string name = shelf.freeName(nameInStem(file.stem()));
  const fs::path copy = shelf.fileFor(name);
  copyStored(file, copy, kind);
  return {kind, {name, copy, std::chrono::system_clock::now()}};
}

void exportFile(const fs::path& from, const fs::path& to) { copyStored(from, to, sharedKindOf(from)); }

} // namespace rush
