#pragma once

#include "view/live/live.h"
#include "view/live/puppet.h"

namespace rush::view {

/// From the countdown to the last firework.
inline constexpr float launchSeconds = 8;

/// How high a rocket is, this long after its launch began.
float rocketHeight(float age);
/// How hard the ground shakes then, from 0 to 1.
float launchRumble(float age);

/// Raises the rocket as it is built, swings the gantry clear, and lifts the rocket.
void poseSilo(const Moment& moment, const MachineReadout& readout, Puppet& silo);
/// The plan of a rocket that is not yet built; the flame, smoke and fireworks of one that is leaving.
void showSilo(const Live& live, const Placement& machine, const MachineReadout& readout, const Puppet& silo);

} // namespace rush::view
