#pragma once

#include "ui/screen.h"

namespace rush {

class TitleScreen : public Screen {
public:
  void frame(Ui& ui) override;
};

} // namespace rush
