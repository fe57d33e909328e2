#include "ui/floor/aiming.h"

#include "game/walking/footing.h"

#include <cmath>

namespace rush {
namespace {

/// A belt sets its rider down on the very tile where the next belt is missing.
bool standsInAGap(const Shift& shift, const Player& player) {
  const Factory& factory = shift.factory();
  const TilePos own = player.tile();
  if (factory.machineAt(own) || factory.groundAt(own) == Ground::Outtake) return false;
  const std::optional<Placement> behind = factory.machineAt(step(own, opposite(player.character.facing())));
  return behind && isBelt(behind->kind) && behind->facing == player.character.facing();
}

/// The tile between two machines that the character is pushing into: the only way to one ringed by arms.
std::optional<TilePos> nookAhead(const Shift& shift, const Player& player) {
  const float east = std::sin(shift.poseOf(player.id).heading);
  const float south = -std::cos(shift.poseOf(player.id).heading);
  const TilePos own = player.tile();
  const TilePos nook{own.x + (east > 0 ? 1 : -1), own.y + (south > 0 ? 1 : -1)};
  const TileTest solid = solidTiles(shift.factory());
  const auto machineInTheWay = [&](TilePos at) { return solid(at) && shift.factory().machineAt(at); };
  if (std::min(std::abs(east), std::abs(south)) < 0.5F || !machineInTheWay({nook.x, own.y}) ||
      !machineInTheWay({own.x, nook.y}) || isSolid(shift.factory().groundAt(nook)))
    return std::nullopt;
  return nook;
}

} // namespace

TilePos tileMeant(const Shift& shift, PlayerId id) {
  const Player& player = shift.player(id);
  const TilePos ahead = player.tileAhead();
  const bool emptyHanded = player.slot.empty();
  if (const std::optional<TilePos> nook = nookAhead(shift, player)) return *nook;
  if (shift.stock().rackAt(ahead) || (emptyHanded && shift.factory().machineAt(ahead))) return ahead;

  const CharacterPose pose = shift.poseOf(player.id);
  std::optional<TilePos> rack;
  float nearest = emptyHanded ? 2.1F : 1.45F;
  for (const Rack& each : shift.stock().racks()) {
    const float east = static_cast<float>(each.at.x) - pose.x;
    const float south = static_cast<float>(each.at.y) - pose.y;
    const float distance = std::hypot(east, south);
    const bool faced = east * std::sin(pose.heading) - south * std::cos(pose.heading) > 0.8F * distance;
    if (each.count == 0 || distance >= nearest ||
        !(emptyHanded || (faced && each.machine != player.slot.kind)))
      continue;
    nearest = distance;
    rack = each.at;
  }
  if (rack) return *rack;
  // A silo is placed by its middle, and has to clear the character.
  if (!emptyHanded && player.slot.kind == MachineKind::Silo && !shift.factory().machineAt(ahead))
    return step(ahead, player.character.facing());
  if (!emptyHanded && isBelt(player.slot.kind) &&
      (isSolid(shift.factory().groundAt(ahead)) || standsInAGap(shift, player)))
    return player.tile();
  return emptyHanded && shift.factory().machineAt(player.tile()) ? player.tile() : ahead;
}

MachineFinder machinesAndGhosts(const Shift& shift) {
  return [&shift](TilePos at) {
    const std::optional<Placement> machine = shift.factory().machineAt(at);
    const Placement* ghost = shift.sketch().ghostAt(at);
    return machine || ghost == nullptr ? machine : *ghost;
  };
}

Facing suitedFacing(const MachineFinder& machineAt, const Placement& machine) {
  if (!isLineRobot(machine.kind) && machine.kind != MachineKind::Miner && machine.kind != MachineKind::Worker)
    return machine.facing;
  if (const auto worker = machineAt(machine.at); worker && worker->kind == MachineKind::Worker)
    return worker->facing;
  const auto beltThatWay = [&](Facing way) {
    const std::optional<Placement> there = machineAt(step(machine.at, way));
    return there && isBelt(there->kind);
  };
  const auto* found = std::ranges::find_if(allFacings, beltThatWay);
  return beltThatWay(machine.facing) || found == allFacings.end() ? machine.facing : *found;
}

Facing awayFromWall(const Shift& shift, TilePos at, Facing facing) {
  return isSolid(shift.factory().groundAt(step(at, facing))) ? opposite(facing) : facing;
}

Facing nearestFacing(float east, float south) {
  if (std::abs(east) >= std::abs(south)) return east > 0 ? Facing::East : Facing::West;
  return south > 0 ? Facing::South : Facing::North;
}

TilePos nearestTile(TileRect area, TilePos to) {
  return {std::clamp(to.x, area.first.x, area.last.x), std::clamp(to.y, area.first.y, area.last.y)};
}

Facing alongGrid(float east, float south, Facing sofar) {
  const auto merit = [&](Facing way) {
    const TilePos unit = step({}, way);
    const float habit = way == sofar ? 1.3F : way == opposite(sofar) ? 0.8F : 1;
    return (static_cast<float>(unit.x) * east + static_cast<float>(unit.y) * south) * habit;
  };
  return *std::max_element(allFacings.begin(), allFacings.end(),
                           [&](Facing a, Facing b) { return merit(a) < merit(b); });
}

} // namespace rush
