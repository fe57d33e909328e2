#pragma once

#include "ui/screens/dialog.h"

namespace rush {

/// The way into the editor from the title screen: a new level, or one from the user's own folder.
class LevelChooser : public Dialog {
public:
  LevelChooser();
  void frame(Ui& ui) override;
  /// Opens a level from anywhere in the editor.
  bool takeFile(Ui& ui, const std::filesystem::path& file) override;

private:
  struct Entry {
    std::filesystem::path file;
    std::string name;
  };

  void create(Ui& ui);

  std::vector<Entry> entries_;
  float scroll_ = 0;
};

} // namespace rush
