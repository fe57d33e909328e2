#pragma once

#include "game/player_id.h"
#include "physics/point.h"

#include <optional>
#include <string>

namespace rush {

class Shift;

/// Plays a shift in the players' place: the autopilot, or a replay.
class Pilot {
public:
  virtual ~Pilot() = default;

  /// Called before every tick.
  virtual void act(Shift& shift) = 0;
  /// Called after every tick.
  virtual void review(const Shift& /*shift*/) {}
  /// How that player's step in the tick is deflected, if the pilot knows. Otherwise Bullet decides.
  virtual std::optional<Point> deflection(Tick /*tick*/, PlayerId /*player*/) { return std::nullopt; }
  /// Whether the characters keep off solid things without Bullet, and so alike on every system.
  virtual bool walksExactly() const { return false; }

  /// What has gone wrong, in the player's language. Empty while all is well.
  const std::string& failure() const { return failure_; }

protected:
  /// The first reason stays.
  void fail(std::string reason) {
    if (failure_.empty()) failure_ = std::move(reason);
  }

private:
  std::string failure_;
};

} // namespace rush
