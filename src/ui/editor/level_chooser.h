#pragma once

#include "ui/desk/dialog.h"

namespace rush {

/// The way into the editor from the title screen: a new level, or one from the user's own folder. It also
/// gathers several of those into a pack.
class LevelChooser : public Dialog {
public:
  void widgets(Desk& desk) override;
  /// Opens a level from anywhere in the editor.
  bool takeFile(Desk& desk, const std::filesystem::path& file) override;

private:
  struct Entry {
    std::filesystem::path file;
    std::string name;
    std::shared_ptr<const Level> level; ///< null if too little of it can be read to show
    bool broken = false;
    bool unsaved = false; ///< then the rest is of its draft
    Picture thumbnail;
  };

  static std::vector<Entry> readEntries();
  void drawEntry(Desk& desk, Box box, Entry& entry);
  void drawButtons(Desk& desk, Box row);
  void drawPackButtons(Desk& desk, Box row);
  void askToRemove(Desk& desk, const Entry& entry);
  void create(Desk& desk, bool empty);

  std::vector<Entry> entries_ = readEntries();
  std::optional<std::filesystem::path> browsedTo_; ///< opened once the file dialog has closed
  float scroll_ = 0;
  /// While a pack is being made: its levels, in the order clicked.
  std::optional<std::vector<std::filesystem::path>> pack_;
  std::string packName_;
};

} // namespace rush
