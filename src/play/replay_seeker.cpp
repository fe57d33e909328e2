#include "play/replay_seeker.h"

namespace rush {

bool ReplaySeeker::work(std::shared_ptr<Shift>& shown, Tick ticks) {
  if (!goal_) return false;
  if (!runner_ || runner_->factory().ticks() > *goal_) runner_ = watchReplay(replay_);
  for (; runner_->factory().ticks() < *goal_; --ticks) {
    if (ticks == 0) return false;
    runner_->tick();
  }
  runner_->perform(Action::pause(shown->paused()));
  runner_->perform(Action::setSpeed(shown->speed()));
  std::swap(shown, runner_);
  goal_.reset();
  return true;
}

} // namespace rush
