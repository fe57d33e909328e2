#pragma once

#include "game/walking/character_pose.h"
#include "physics/point.h"
#include "sim/factory.h"

namespace rush {

/// Where the character is, and how it walks: by steering, or along a route.
class Character {
public:
  explicit Character(TilePos start);

  Point position() const { return position_; }
  Point previousPosition() const { return previous_; }
  TilePos tile() const { return tileOf(position_); }
  Facing facing() const { return facing_; }
  /// The direction that it last walked or looked in, which need not follow the grid.
  Point way() const { return way_; }
  /// In units, by its own legs.
  std::int64_t walked() const { return walked_; }
  bool walking() const { return stride_ != Point{}; }

  Point steering() const { return steering_; }
  void steer(Point direction);
  void follow(std::vector<Point> corners, const Rates& rates);
  void dropRoute() { route_.clear(); }
  bool hasRoute() const { return !route_.empty(); }
  std::optional<TilePos> destination() const;
  /// The route has taken so long that it will never end, as against a belt faster than walking.
  bool lost() const { return hasRoute() && patience_ == 0; }
  /// Turns to face the tile, unless it is being steered.
  void lookAt(TilePos target);
  /// A burst of speed, along its way if it has no other, and then a stumble.
  void dash() { dashAge_ = 0; }
  bool canDash() const { return dashAge_ == dashCycle; }
  void cutDashShort() { dashAge_ = std::max(dashAge_, dashBurst); }
  /// Adds to its next step.
  void bump(Point push) { push_ = push; }
  void hopTo(TilePos at);

  /// `keepToGrid` bends steering onto the way it faces, so that a run of belts comes out straight. Returns
  /// how far solid things deflected the step, which Bullet works out unless it is `known`, or to be `exact`.
  Point tick(const Factory& factory, bool keepToGrid, std::optional<Point> known, bool exact);
  /// Moves it without asking Bullet, so the way must be free. It has to find its route again.
  void shove(Point by) {
    position_ = position_ + by;
    dropRoute();
  }
  /// After an edit, moves out of whatever now stands on it, and drops a route that is blocked.
  void makeRoom(const Factory& factory);

  /// It is either standing or walking.
  CharacterPose pose(const Factory& factory, float tickFraction) const;

  void describe(Archive& archive, const Factory& factory);

private:
  static constexpr Tick dashBurst = 14;
  static constexpr Tick dashStumble = 24; ///< ends then
  static constexpr Tick dashCycle = 48;

  Point strideAlongRoute(Point carry, int speed);
  void face(Point direction);

  Point position_;
  Facing facing_ = Facing::South;
  Point way_{0, 1};
  Tick dashAge_ = dashCycle;
  Point push_;
  Point steering_;
  std::vector<Point> route_; ///< the next corner last
  Tick patience_ = 0;
  std::int64_t walked_ = 0;

  // For the picture only.
  Point previous_;
  Point stride_;
  Point nudge_; ///< how far it is drawn behind, after being pushed aside
  Point previousNudge_;
  float wantedHeading_;
  float heading_;
  float previousHeading_;
};

} // namespace rush
