#pragma once

#include "view/scene/machine_models.h"
#include "view/scene/still_life.h"

namespace rush::view {

// The still picture of what stands on the floor.

/// How many of its machines a rack displays.
int shownStock(const Rack& rack);
void paintRack(const StillLife& still, const Rack& rack);
const Model& benchModel(ModelLibrary& models, MachineKind job);
/// Nothing if the tile has neither, or a robot in the bench's place.
void paintBenchOrCounter(const StillLife& still, TilePos at);
void paintProp(const StillLife& still, const Prop& prop);
void paintSign(const StillLife& still, TilePos at, Facing facing);
void paintConveyor(const StillLife& still, const Conveyor& conveyor);
void paintMachine(const StillLife& still, const Placement& machine);

/// Most machines move too little for their shadow to follow.
constexpr bool hasLiveShadow(MachineKind kind) {
  return kind == MachineKind::Arm || kind == MachineKind::Worker;
}

} // namespace rush::view
