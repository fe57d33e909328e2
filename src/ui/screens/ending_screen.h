#pragma once

#include "play/course.h"
#include "ui/screen.h"

namespace rush {

/// After a pack's last level: a farewell and the player's medals, beside their last factory.
class EndingScreen : public Screen {
public:
  EndingScreen(std::shared_ptr<const Course> course, std::shared_ptr<Shift> last)
      : course_(std::move(course)), last_(std::move(last)) {}
  void frame(Ui& ui) override;

private:
  std::shared_ptr<const Course> course_;
  std::shared_ptr<Shift> last_;
  float age_ = 0;
};

} // namespace rush
