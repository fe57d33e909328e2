#pragma once

#include "play/course.h"
#include "ui/desk/desk.h"

namespace rush {

/// After a pack's last level: a farewell and the player's medals, beside their last factory.
class EndingScreen : public Screen {
public:
  EndingScreen(std::shared_ptr<const Course> course, const Progress& progress, std::shared_ptr<Shift> last)
      : course_(std::move(course)), tally_(course_->tally(progress, last->crewSize())),
        last_(std::move(last)) {}
  void advance(Desk& desk) override;
  void widgets(Desk& desk) override;

private:
  std::shared_ptr<const Course> course_;
  Course::Tally tally_;
  std::shared_ptr<Shift> last_;
  float age_ = 0;
};

} // namespace rush
