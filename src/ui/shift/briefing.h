#pragma once

#include "play/course.h"
#include "ui/desk/dialog.h"

namespace rush {

/// The level's story, new machines, orders, medal times and recipes, on a card beside the floor.
class Briefing : public Dialog {
public:
  explicit Briefing(std::shared_ptr<const Shift> shift,
                    const std::optional<CoursePlace>& place = std::nullopt, bool atRecipes = false);
  void widgets(Desk& desk) override;

private:
  /// Returns the height used.
  float drawPage(FloorView& view, Box page);

  std::shared_ptr<const Shift> shift_;
  std::string caption_;
  std::vector<MachineKind> newMachines_;
  std::vector<const Recipe*> recipes_;
  float pageHeight_ = 300;
  float recipesFrom_ = 0;
  float scroll_ = 0;
  bool seekRecipes_;
};

} // namespace rush
