#pragma once

#include "game/pilot.h"

namespace rush {

/// Plays every robot of a crew: give it to Shift::setRobots(). It remembers nothing, and decides from the
/// shift alone, so a robot carries on alike after a load.
class RobotMates : public Pilot {
public:
  void act(Shift& shift) override;
};

} // namespace rush
