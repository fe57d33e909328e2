#include "play/ghost_run.h"

namespace rush {

std::vector<CharacterPose> GhostRun::posesBeside(const Shift& played) {
  if (played.elapsed() < shift_->elapsed()) shift_ = watchReplay(replay_);
  while (!shift_->over() && shift_->elapsed() < std::min(played.elapsed(), replay_.length)) shift_->tick();
  std::vector<CharacterPose> poses;
  if (!shift_->over() && played.elapsed() < replay_.length)
    for (const Player& player : shift_->players())
      poses.push_back(shift_->poseOf(player.id, played.tickFraction()));
  return poses;
}

} // namespace rush
