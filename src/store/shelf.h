#pragma once

#include "store/stored_file.h"

#include <chrono>
#include <vector>

namespace rush {

/// A folder of saves, replays or blueprints that the player knows by name. A name is any text, and never
/// a path. All but list() throw StorageError.
class Shelf {
public:
  struct Entry {
    std::string name;
    std::filesystem::path file;
    std::chrono::system_clock::time_point written;
  };

  Shelf(std::filesystem::path folder, StoredKind kind);

  const std::filesystem::path& folder() const { return folder_; }
  /// The newest first.
  std::vector<Entry> list() const;
  bool has(const std::string& name) const;
  /// Nothing if the file is not on this shelf.
  std::optional<std::string> nameOf(const std::filesystem::path& file) const;
  /// Where to read or write it. An empty or very long name is refused.
  std::filesystem::path fileFor(const std::string& name) const;
  /// The name, shortened if need be, or else the first of "name 2", "name 3" and so on that is free.
  std::string freeName(std::string name) const;
  /// With the version before it.
  void remove(const std::string& name) const;
  /// Of those whose name starts so.
  void keepNewest(std::size_t count, std::string_view start = "") const;
  /// Those that kills have left behind in the middle of a write.
  void removePartialFiles() const;

private:
  std::filesystem::path pathOf(const std::string& name) const;

  std::filesystem::path folder_;
  std::string extension_;
};

/// In the user's data folder.
Shelf saveShelf();
Shelf replayShelf();
Shelf blueprintShelf();

/// Cut short, if need be, to take that many bytes of a file's name.
std::string shortName(std::string name, std::size_t mostBytes = 120);
/// The title followed by the local date and time.
std::string datedName(const std::string& title);

struct Imported {
  StoredKind kind = StoredKind::Save;
  Shelf::Entry entry;
};

/// Copies a whole save, replay or blueprint onto its shelf, under a free name. Throws StorageError.
Imported importFile(const std::filesystem::path& file);
/// Copies one anywhere. It replaces only a good file of the same kind. Throws StorageError.
void exportFile(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace rush
