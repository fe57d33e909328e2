#pragma once

#include "game/action.h"
#include "game/result.h"
#include "level/level.h"
#include "sim/archive.h"

namespace rush {

// How the small values of this layer are stored. `items` is how many the catalog has.

void describeTick(Archive& archive, Tick& tick);
void describeTile(Archive& archive, TilePos& tile);
void describePoint(Archive& archive, Point& point);
void describeFacing(Archive& archive, Facing& facing);
void describeKind(Archive& archive, MachineKind& kind);
void describeItem(Archive& archive, ItemId& item, std::size_t items);
/// Not noItem.
void describeRealItem(Archive& archive, ItemId& item, std::size_t items);
void describeTuning(Archive& archive, Tuning& tuning);
void describeMachine(Archive& archive, Placement& machine, std::size_t items);
void describeMachines(Archive& archive, std::vector<Placement>& machines, std::size_t items);
void describeTileState(Archive& archive, TileState& tile, std::size_t items);
void describeBlueprint(Archive& archive, Blueprint& blueprint, std::size_t items);
void describeAction(Archive& archive, Action& action, std::size_t items);
void describeResult(Archive& archive, Result& result);

void writeLevel(Archive& archive, const Level& level);
/// Throws DamagedState.
std::shared_ptr<const Level> readLevel(Archive& archive);

} // namespace rush
