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

bool armTakesFrom(MachineKind kind) {
  return isBelt(kind) || kind == MachineKind::Storage || kind == MachineKind::Miner ||
         kind == MachineKind::Assembler;
}

bool armGivesTo(MachineKind kind) {
  return isBelt(kind) || assembles(kind) || kind == MachineKind::Storage || kind == MachineKind::Generator;
}

/// How likely it is that the player means this tile, from 0 up.
int appeal(const Shift& shift, const Player& player, TilePos at) {
  const Factory& factory = shift.factory();
  if (!factory.bounds().contains(at)) return 0;
  const Slot& slot = player.slot;
  const std::optional<Placement> machine = factory.machineAt(at);
  if (const Rack* rack = shift.stock().rackAt(at)) return rack->count > 0 ? 4 : 0;
  const Action action = shift.actionAt(at, player.id);
  if (action.verb == Action::Verb::WalkTo) return machine ? 2 : 0;
  if (!shift.query(action).allowed) return 0;
  if (action.verb == Action::Verb::PutDown) return machine || factory.groundAt(at) != Ground::Floor ? 3 : 1;
  if (action.verb != Action::Verb::Place) return 3;
  const Placement* ghost = shift.sketch().ghostAt(at);
  if ((machine && machine->kind == MachineKind::Worker) ||
      (!machine && ghost != nullptr && ghost->kind == slot.kind))
    return 3;
  const auto hasBelt = [&](Facing way) {
    const std::optional<Placement> there = factory.machineAt(step(at, way));
    return there && isBelt(there->kind);
  };
  if (slot.kind == MachineKind::Miner) return factory.depositAt(at) != noItem ? 2 : 1;
  return isLineRobot(slot.kind) && std::ranges::any_of(allFacings, hasBelt) ? 2 : 1;
}

/// A single key walks across the grid, toward three tiles. Nothing unless one is likelier than the tile
/// ahead.
std::optional<TilePos> snappedTile(const Shift& shift, const Player& player) {
  const float east = std::sin(shift.poseOf(player.id).heading);
  const float south = -std::cos(shift.poseOf(player.id).heading);
  if (std::min(std::abs(east), std::abs(south)) < 0.5F) return std::nullopt;
  const TilePos own = player.tile();
  const TilePos across{own.x + (east > 0 ? 1 : -1), own.y + (south > 0 ? 1 : -1)};
  // A run of belts has to start beside the character. Anything else goes where they look.
  const bool reel = !player.slot.empty() && isBelt(player.slot.kind);
  std::optional<TilePos> best;
  int most = appeal(shift, player, player.tileAhead());
  for (const TilePos at : {across, TilePos{across.x, own.y}, TilePos{own.x, across.y}}) {
    const int each = appeal(shift, player, at);
    const bool looked = at == across && !reel && each > 0;
    if ((each > most && (each > 1 || at != across)) || (looked && each >= most)) {
      best = at;
      most = each;
    }
  }
  return best;
}

} // namespace

TilePos tileMeant(const Shift& shift, PlayerId id) {
  const Player& player = shift.player(id);
  const TilePos ahead = player.tileAhead();
  const bool emptyHanded = player.slot.bare();
  if (const std::optional<TilePos> nook = nookAhead(shift, player)) return *nook;
  if (const std::optional<TilePos> snapped = snappedTile(shift, player);
      snapped &&
      (player.slot.empty() || player.slot.kind != MachineKind::Silo || shift.stock().rackAt(*snapped)))
    return *snapped;
  if (player.slot.holdsItem() || shift.stock().rackAt(ahead) ||
      (emptyHanded && appeal(shift, player, ahead) > 0))
    return ahead;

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
  return emptyHanded && appeal(shift, player, player.tile()) > 0 ? player.tile() : ahead;
}

Facing suitedFacing(const Factory& factory, const PlannedAt& plan, const Placement& machine) {
  if (const auto worker = factory.machineAt(machine.at);
      worker && worker->kind == MachineKind::Worker && isLineRobot(machine.kind))
    return worker->facing;
  const auto finds = [&](Facing way, bool (*wanted)(MachineKind)) {
    const TilePos at = step(machine.at, way);
    if (const std::optional<Placement> built = factory.machineAt(at)) return wanted(built->kind) ? 2 : 0;
    const Placement* planned = plan(at);
    return planned != nullptr && wanted(planned->kind) ? 1 : 0;
  };
  const auto merit = [&](Facing way) {
    if (machine.kind == MachineKind::Combiner)
      return finds(rightOf(way), isBelt) * finds(opposite(rightOf(way)), isBelt) *
                 (1 + finds(opposite(way), isBelt)) +
             finds(opposite(way), isBelt);
    if (machine.kind == MachineKind::Arm) {
      const int target =
          factory.groundAt(step(machine.at, way)) == Ground::Outtake ? 2 : finds(way, armGivesTo);
      const int source = finds(opposite(way), armTakesFrom);
      return 4 * source * target + (source + target > 0 ? 1 : 0);
    }
    const bool worksAhead = isLineRobot(machine.kind) || machine.kind == MachineKind::Miner ||
                            machine.kind == MachineKind::Worker;
    return worksAhead ? finds(way, isBelt) : 0;
  };
  const Facing best = *std::max_element(allFacings.begin(), allFacings.end(),
                                        [&](Facing a, Facing b) { return merit(a) < merit(b); });
  return merit(best) > merit(machine.facing) ? best : machine.facing;
}

Facing suitedFacing(const Shift& shift, const Placement& machine) {
  return suitedFacing(
      shift.factory(), [&](TilePos at) { return shift.sketch().ghostAt(at); }, machine);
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
