#pragma once

#include "game/shift.h"
#include "ui/screen.h"

namespace rush {

/// The level's story, orders, medal times and recipes, on a card beside the floor.
class Briefing : public Screen {
public:
  static constexpr float width = 440;

  explicit Briefing(std::shared_ptr<const Shift> shift);
  void frame(Ui& ui) override;
  bool dialog() const override { return true; }

private:
  /// Returns the height used.
  float drawPage(Ui& ui, Box page) const;

  std::shared_ptr<const Shift> shift_;
  std::vector<const Recipe*> recipes_;
  float pageHeight_ = 300;
  float scroll_ = 0;
};

} // namespace rush
