#pragma once

#include "game/replay.h"
#include "ui/shift/camera_controls.h"
#include "ui/shift/hud.h"

#include <functional>

namespace rush {

/// A shift that plays itself: a replay, or the autopilot.
class WatchScreen : public Screen {
public:
  /// `start` makes the shift, each time that it is watched. It may throw std::runtime_error.
  WatchScreen(std::string title, std::function<std::unique_ptr<Shift>()> start,
              std::optional<Replay> toShare = std::nullopt)
      : title_(std::move(title)), replay_(std::move(toShare)), start_(std::move(start)), shift_(start_()) {}
  void frame(Ui& ui) override;
  const Shift& shift() const { return *shift_; }

private:
  void drawControls(Ui& ui);

  std::string title_;
  std::optional<Replay> replay_;
  std::function<std::unique_ptr<Shift>()> start_;
  std::shared_ptr<Shift> shift_;
  Hud hud_;
  CameraControls camera_;
  bool warned_ = false; ///< that the pilot has failed
};

void watch(Ui& ui, const Replay& replay);
void watchSolution(Ui& ui, const std::shared_ptr<const Level>& level);
void watchBestRun(Ui& ui, const std::string& progressId, const Level& level);
/// Writes it as a file that stays, and tells the player where.
void share(Ui& ui, const Replay& replay);

} // namespace rush
