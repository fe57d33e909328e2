#pragma once

#include "ui/desk/dialog.h"

#include <filesystem>

namespace rush {

/// What to do with a file that the player chose. If it throws StorageError, a card gives the cause.
using FileUse = std::function<void(Desk&, const std::filesystem::path&)>;

/// False if it failed, and the player is being told.
bool tryUsing(Desk& desk, const FileUse& use, const std::filesystem::path& file);

/// For a dialog that chooses where to write: asks before replacing a file, and closes once it is written.
void writeAndClose(Desk& desk, const FileUse& write, const std::filesystem::path& file);

/// Looks through the player's folders for a file to read, or for a place to put one.
class FileDialog : public Dialog {
public:
  enum class Purpose : std::uint8_t { Read, Write };

  /// What is looked for, if not a save, replay or blueprint.
  struct Search {
    std::string title;
    std::function<bool(const std::filesystem::path&)> lists;
  };

  FileDialog(Search search, FileUse use);
  /// `name` is the one suggested for a file to write, with its extension.
  FileDialog(Purpose purpose, const std::string& name, FileUse use);
  void widgets(Desk& desk) override;
  /// A dropped file that the search would list is chosen.
  bool takeFile(Desk& desk, const std::filesystem::path& file) override;

private:
  struct Entry {
    std::filesystem::path path;
    bool folder = false;
  };

  void enter(std::filesystem::path folder);
  void choose(Desk& desk, const Entry& entry);
  void drawPlace(Desk& desk, Box box);
  void drawEntries(Desk& desk, Box box);

  Purpose purpose_;
  Search search_;
  std::string name_;
  std::string extension_;
  FileUse use_;
  std::filesystem::path folder_;
  std::string typedFolder_;
  std::vector<Entry> entries_;
  float scroll_ = 0;
};

} // namespace rush
