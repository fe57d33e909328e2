#pragma once

#include "ui/desk/dialog.h"

namespace rush {

/// A sandbox's size, whether power matters in it, and clearing it. Each can be undone.
class FloorDialog : public Dialog {
public:
  explicit FloorDialog(std::shared_ptr<Shift> shift);
  void widgets(Desk& desk) override;

private:
  void askToClear(Desk& desk) const;
  void resize(Desk& desk, int width, int height);

  std::shared_ptr<Shift> shift_;
  std::string width_;
  std::string height_;
};

} // namespace rush
