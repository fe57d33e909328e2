#pragma once

#include "ui/screen.h"

namespace rush {

class TitleScreen : public Screen {
public:
  void frame(Ui& ui) override;

private:
  std::optional<std::filesystem::path> autosave_; ///< what Continue opens
  std::size_t lastSeen_ = 0;                      ///< of the screens' changes
};

} // namespace rush
