#pragma once

#include "ui/screens/dialog.h"

namespace rush {

/// A sandbox's size, whether power matters in it, and clearing it. Each can be undone.
class FloorDialog : public Dialog {
public:
  explicit FloorDialog(std::shared_ptr<Shift> shift);
  void frame(Ui& ui) override;

private:
  void askToClear(Ui& ui) const;
  void resize(Ui& ui, int width, int height);

  std::shared_ptr<Shift> shift_;
  std::string width_;
  std::string height_;
};

} // namespace rush
