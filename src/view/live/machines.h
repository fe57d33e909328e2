#pragma once

#include "view/live/live.h"
#include "view/live/puppet.h"

namespace rush::view {

/// What a robot is doing to the item on a belt tile.
struct Job {
  MachineKind kind = MachineKind::Slicer;
  float progress = 0;
};
using Jobs = std::map<TilePos, Job>;

/// The moving parts of the machines in view, and what they hold, show and throw about.
class Machines {
public:
  /// Returns the jobs under way, by the tile that each works on.
  Jobs draw(const Live& live, bool stallOverlay);

private:
  Cast<std::pair<TilePos, MachineKind>, Puppet> puppets_;
};

} // namespace rush::view
