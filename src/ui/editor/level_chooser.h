#pragma once

#include "ui/screens/dialog.h"

namespace rush {

/// The way into the editor from the title screen: a new level, or one from the user's own folder. It also
/// gathers several of those into a pack.
class LevelChooser : public Dialog {
public:
  void frame(Ui& ui) override;
  /// Opens a level from anywhere in the editor.
  bool takeFile(Ui& ui, const std::filesystem::path& file) override;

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
  void drawEntry(Ui& ui, Box box, Entry& entry);
  void drawButtons(Ui& ui, Box row);
  void drawPackButtons(Ui& ui, Box row);
  void askToRemove(Ui& ui, const Entry& entry);
  void create(Ui& ui, bool empty);

  std::vector<Entry> entries_ = readEntries();
  std::optional<std::filesystem::path> browsedTo_; ///< opened once the file dialog has closed
  float scroll_ = 0;
  /// While a pack is being made: its levels, in the order clicked.
  std::optional<std::vector<std::filesystem::path>> pack_;
  std::string packName_;
};

} // namespace rush
