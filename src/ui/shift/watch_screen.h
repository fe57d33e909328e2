#pragma once

#include "play/replay_seeker.h"
#include "ui/desk/desk.h"
#include "ui/floor/camera_controls.h"
#include "ui/hud/hud.h"

#include <functional>

namespace rush {

/// A shift that plays itself: a replay, or the autopilot.
class WatchScreen : public Screen {
public:
  /// `start` makes the shift, each time that it is watched. It may throw std::runtime_error.
  WatchScreen(std::string title, std::function<std::unique_ptr<Shift>()> start,
              std::optional<Replay> replay = std::nullopt)
      : title_(std::move(title)), seeker_(std::move(replay)), start_(std::move(start)), shift_(start_()) {}
  void act(Desk& desk) override;
  void advance(Desk& desk) override;
  void draw(FloorView& view) override;
  void widgets(Desk& desk) override;
  const Shift& shift() const { return *shift_; }

private:
  void drawTimeline(Kit& kit, Box box, ReplaySeeker& seeker);

  std::string title_;
  std::optional<ReplaySeeker> seeker_; ///< only for a replay
  std::function<std::unique_ptr<Shift>()> start_;
  std::shared_ptr<Shift> shift_;
  Hud hud_;
  CameraControls camera_;
  bool dragging_ = false; ///< along the timeline, which holds the replay still
  bool warned_ = false;   ///< that the pilot has failed
};

void watch(Desk& desk, const Replay& replay);
void watchSolution(Desk& desk, const std::shared_ptr<const Level>& level);
/// Writes it as a file that stays, and tells the player where.
void share(Desk& desk, const Replay& replay);

} // namespace rush
