#pragma once

#include "view/live/live.h"
#include "view/live/puppet.h"

namespace rush::view {

/// The life of the hall itself: fittings and props that move or steam, doors, trucks and loose props.
class Ambience {
public:
  explicit Ambience(const Level& level);

  /// The trucks drive off, and others back up to the doors.
  void changeTrucks(double realTime) {
    if (trucksParked(realTime)) trucksLeftAt_ = realTime;
  }
  /// The trucks start out on the road.
  void awaitTrucks(double realTime);
  /// Parked, they are part of the still picture.
  bool trucksParked(double realTime) const;
  void draw(const Live& live);

private:
  struct Mover {
    Mover(Stage& stage, const Model& model) : puppet(stage, model) {}
    Puppet puppet;
    std::optional<float> openness;
  };

  void drawFixture(const Live& live, const Fixture& fixture);
  void drawDoorway(const Live& live, TilePos at) const;
  void drawLooseProps(const Live& live) const;

  std::vector<const Prop*> looseProps_;
  Cast<std::tuple<const Model*, float, float>, Mover> movers_;
  double trucksLeftAt_ = -100;
};

} // namespace rush::view
