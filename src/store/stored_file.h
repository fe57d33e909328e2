#pragma once

#include "sim/archive.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

namespace rush {

// Every file that the game writes for itself is a line such as "Rush Order save 2", followed by one zstd
// frame with a checksum. A save can have more frames appended, whose contents follow on.

enum class StoredKind : std::uint8_t { Save, Replay, Progress, Blueprint };

/// As in the first line, and as the extension on a shelf.
const char* storedKindId(StoredKind kind);

/// A file could not be read or written. what() names it and gives the cause, ready to show.
class StorageError : public std::runtime_error {
public:
  enum class Cause : std::uint8_t { Unreadable, Damaged, Newer, WrongKind, Unwritable };

  StorageError(const std::filesystem::path& file, Cause cause, const std::string& detail);
  Cause cause() const { return cause_; }
  /// what(), without the file's name.
  std::string reason() const;
  const std::string& detail() const { return detail_; }

private:
  Cause cause_;
  std::string detail_;
};

/// By its content. Nothing for any other file, such as a level, or for one that cannot be read.
std::optional<StoredKind> storedKindOf(const std::filesystem::path& file);

/// By its name: it ends in .save, .replay or .blueprint, or is the version before one that does.
bool namedAsStored(const std::filesystem::path& file);

struct StoredContents {
  int format = 0;
  std::string payload;
};

/// Throws StorageError.
StoredContents readStored(const std::filesystem::path& file, StoredKind kind);

/// Passes an Archive of the payload to `read`, and returns what that does. Throws StorageError.
template <class Read>
auto readStored(const std::filesystem::path& file, StoredKind kind, Read read) {
  const StoredContents contents = readStored(file, kind);
  try {
    Archive archive(contents.payload, contents.format);
    return read(archive);
  } catch (const DamagedState& fault) {
    throw StorageError(file, StorageError::Cause::Damaged, fault.what());
  }
}

/// What to do when the target is damaged, newer, or some other kind of file. It is never overwritten.
enum class IfUnusable : std::uint8_t { Refuse, SetAside };

/// Writes beside the file, syncs and renames, so that a kill or a full disk leaves the old one whole.
/// Makes missing folders. Throws StorageError.
void writeStored(const std::filesystem::path& file, StoredKind kind, std::string_view payload,
                 IfUnusable ifUnusable = IfUnusable::Refuse);
/// Adds to a save's payload. An addition that a kill cuts short is not read. Throws StorageError.
void appendStored(const std::filesystem::path& file, std::string_view addition);

/// Checks it and writes it as writeStored() does, but in the format that it has. Throws StorageError.
void copyStored(const std::filesystem::path& from, const std::filesystem::path& to, StoredKind kind);

/// Where writeStored() keeps the version before.
std::filesystem::path previousOf(const std::filesystem::path& file);

/// Renames it to a free name that ends in "set-aside-" and a number, and returns that. Throws StorageError.
std::filesystem::path setAside(const std::filesystem::path& file);

} // namespace rush
