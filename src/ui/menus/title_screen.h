#pragma once

#include "ui/desk/desk.h"

namespace rush {

class TitleScreen : public Screen {
public:
  void advance(Desk& desk) override;
  void widgets(Desk& desk) override;

private:
  float left_ = 0;
  std::optional<std::filesystem::path> autosave_; ///< what Continue opens
  std::size_t lastSeen_ = 0;                      ///< of the screens' changes
};

} // namespace rush
