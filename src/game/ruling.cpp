#include "game/ruling.h"

#include "game/footing.h"
#include "game/translate.h"
#include "game/words.h"

namespace rush {
namespace {

using State = Shift::State;
using Verb = Action::Verb;

Ruling about(TilePos target) {
  Ruling ruling;
  ruling.target = target;
  ruling.tiles = {target};
  return ruling;
}

Ruling about(const Placement& machine, TilePos target) {
  Ruling ruling = about(target);
  ruling.machine = machine;
  ruling.tiles = tilesOf(machine);
  return ruling;
}

/// The first reason to refuse is the one given.
Ruling unless(Ruling ruling, const std::string& reason) {
  if (ruling.allowed && !reason.empty()) {
    ruling.allowed = false;
    ruling.reason = reason;
  }
  return ruling;
}

std::string heldText(const State& state) { return machineText(state.inventory.slot().kind, state.catalog()); }

std::string whyEmptyHanded(const State& state) {
  if (!state.inventory.slot().empty()) return "";
  return state.sandbox() ? tr("choose a machine first") : tr("fetch a machine from a rack first");
}

std::string whySlotIsTied(const State& state) {
  if (state.sandbox() || state.inventory.slot().empty() || state.inventory.homeRack() != nullptr) return "";
  return trf("the {} has no rack, so put it down first", heldText(state));
}

std::string whyNotSetting(const Catalog& catalog, MachineKind kind, ItemId item) {
  if (item == noItem) return "";
  if (item >= catalog.items().size()) return tr("there is no such item");
  if (assembles(kind) && catalog.findRecipe(kind, item) == nullptr)
    return trf("the {} has no recipe for {}", machineText(kind, catalog), itemText(item, catalog));
  return "";
}

std::string whyNotConfigurable(const State& state, MachineKind kind, ItemId item) {
  if (!hasFilter(kind) && !assembles(kind) && !(kind == MachineKind::Node && state.inventory.nodesCanBeSet()))
    return trf("the {} has nothing to set", machineText(kind, state.catalog()));
  return whyNotSetting(state.catalog(), kind, item);
}

Ruling judgeTaking(const State& state, TilePos at) {
  const Inventory& inventory = state.inventory;
  const Rack* rack = state.factory.groundAt(at) == Ground::Rack ? inventory.rackAt(at) : nullptr;
  if (rack == nullptr) return unless(about(at), tr("there is no rack here"));
  if (state.sandbox()) return about(at);
  if (rack == inventory.homeRack() && (rack->count == 0 || inventory.full()))
    return unless(about(at), trf("you are already carrying the {}", heldText(state)));
  if (rack->count == 0) return unless(about(at), tr("this rack is empty"));
  return unless(about(at), whySlotIsTied(state));
}

/// Of changing the machine on a tile in any way.
Ruling judgeChanging(const State& state, TilePos at) {
  const std::optional<Placement> machine = state.factory.machineAt(at);
  if (!machine) return unless(about(at), tr("there is no machine here"));
  const Ruling ruling = about(*machine, at);
  if (machine->kind == MachineKind::Worker) return unless(ruling, tr("only a robot can relieve a worker"));
  return machine->fixed ? unless(ruling, obstacleText(Obstacle::Fixed, state.catalog())) : ruling;
}

Ruling judgeLifting(const State& state, TilePos at) {
  Ruling ruling = judgeChanging(state, at);
  if (!ruling.allowed || state.inventory.stacksWith(*ruling.machine)) return ruling;
  return unless(ruling, whySlotIsTied(state));
}

Ruling judgeRotating(const State& state, const Action& action) {
  Ruling ruling = judgeChanging(state, action.at);
  if (!ruling.allowed) return ruling;
  const MachineKind kind = ruling.machine->kind;
  if (!hasFacing(kind) || kind == MachineKind::Tunnel)
    return unless(ruling, trf("the {} cannot be turned", machineText(kind, state.catalog())));
  ruling.machine->facing = turned(ruling.machine->facing, action.quarters);
  return ruling;
}

Ruling judgeConfiguring(const State& state, const Action& action) {
  Ruling ruling = judgeChanging(state, action.at);
  if (ruling.allowed) ruling = unless(ruling, whyNotConfigurable(state, ruling.machine->kind, action.item));
  if (ruling.allowed) ruling.machine->item = action.item;
  return ruling;
}

Ruling judgeSweeping(const State& state, TilePos at) {
  const std::optional<Placement> machine = state.factory.machineAt(at);
  if (!machine || !isConveyor(machine->kind)) return unless(about(at), tr("there is no belt here to sweep"));
  Ruling ruling = about(at);
  ruling.tiles = state.factory.sweptTiles(at);
  return ruling;
}

Ruling judgePlacing(const State& state, TilePos at) {
  if (state.inventory.slot().empty()) return unless(about(at), whyEmptyHanded(state));
  const Placement machine = heldMachineAt(state, at);
  Ruling ruling = judgeBuilding(state, machine);
  if (state.inventory.slot().tunnelEntrance && (machine.span == 0 || machine.exit() != at)) {
    ruling = unless(about(machine, at), obstacleText(Obstacle::BadTunnel, state.catalog()));
    ruling.tiles = {machine.at, at};
  }
  return blocks(machine, state.character.tile()) ? unless(ruling, tr("you are standing there")) : ruling;
}

/// Allowed if any one of them is, and else refused for the first one's reason.
template <class Judge>
Ruling judgeAny(const std::vector<Placement>& machines, Judge judgeOne) {
  for (const Placement& machine : machines)
    if (Ruling ruling = judgeOne(machine); ruling.allowed) return ruling;
  return machines.empty() ? unless({}, tr("there is nothing to place")) : judgeOne(machines.front());
}

Ruling judgeGhost(const State& state, const Placement& ghost) {
  Ruling ruling{judgeSite(state.factory, ghost)};
  // A ghost may stand in for a machine that is still to be lifted, but it needs both ends.
  if (state.factory.obstacleTo(ghost) == Obstacle::Occupied)
    ruling = Ruling{{.machine = ghost, .tiles = ruling.tiles}};
  if (ghost.kind == MachineKind::Tunnel && ghost.span == 0)
    return unless(ruling, obstacleText(Obstacle::BadTunnel, state.catalog()));
  return ruling;
}

TilePos nearerEnd(const State& state, const Placement& machine) {
  const TilePos own = state.character.tile();
  return tilesApart(own, machine.exit()) < tilesApart(own, machine.at) ? machine.exit() : machine.at;
}

/// In a shift it is the opposite action, under the same rules.
Ruling judgeUndoing(const State& state, History::Way way) {
  const Change* change = state.history.next(way);
  if (change == nullptr)
    return unless({}, way == History::Way::Back ? tr("there is nothing to undo")
                                                : tr("there is nothing to redo"));
  if (state.sandbox()) return {};
  const std::vector<Placement>& from = leftBy(*change, way).machines;
  const std::vector<Placement>& to = reachedBy(*change, way).machines;
  if (to.empty()) return judgeLifting(state, nearerEnd(state, from[0]));

  Ruling ruling = about(to[0], nearerEnd(state, to[0]));
  const std::string noneLeft = trf("there is no {} left", machineText(to[0].kind, state.catalog()));
  if (!from.empty())
    return from[0].kind == to[0].kind || state.inventory.canWithdraw(to[0]) ? ruling
                                                                            : unless(ruling, noneLeft);
  ruling.toBuild = to[0];
  ruling = unless(ruling, judgeSite(state.factory, to[0]).reason);
  if (state.inventory.holds(to[0])) return ruling;
  return unless(ruling, state.inventory.stockedRack(to[0]) == nullptr ? noneLeft : whySlotIsTied(state));
}

Ruling judgeWalking(const State& state, TilePos to) {
  Ruling ruling;
  ruling.tiles = {to};
  return state.factory.bounds().contains(to)
             ? ruling
             : unless(ruling, obstacleText(Obstacle::OffFloor, state.catalog()));
}

Ruling judgeChoosing(const State& state, const Action& action) {
  if (!state.sandbox() || action.kind == MachineKind::Worker)
    return unless({}, tr("machines come from racks"));
  return unless({}, whyNotSetting(state.catalog(), action.kind, action.item));
}

} // namespace

Placement tidied(Placement machine) {
  const MachineKind kind = machine.kind;
  return {.kind = kind,
          .at = machine.at,
          .facing = hasFacing(kind) ? machine.facing : Facing::North,
          .span = kind == MachineKind::Tunnel ? machine.span : std::uint8_t{0},
          .item = hasFilter(kind) || assembles(kind) || kind == MachineKind::Node ? machine.item : noItem};
}

Placement heldMachineAt(const State& state, TilePos at) {
  const Slot& slot = state.inventory.slot();
  Placement machine{.kind = slot.kind, .at = at, .facing = slot.facing, .item = slot.item};
  if (slot.tunnelEntrance) {
    machine.at = *slot.tunnelEntrance;
    const bool inLine = at != machine.at && (at.x == machine.at.x || at.y == machine.at.y);
    if (inLine) machine.facing = facingToward(machine.at, at);
    if (inLine) machine.span = static_cast<std::uint8_t>(std::min(tilesApart(machine.at, at), 255));
    return machine;
  }
  const std::optional<Placement> worker = state.factory.machineAt(at);
  if (worker && worker->kind == MachineKind::Worker && worker->job == slot.kind)
    machine.facing = worker->facing;
  const Placement* ghost = state.sketch.ghostAt(at);
  if (ghost != nullptr && (ghost->kind == slot.kind || (isBelt(ghost->kind) && isBelt(slot.kind)))) {
    machine.at = ghost->at;
    machine.facing = ghost->facing;
    if (slot.kind != MachineKind::Node || state.inventory.holds(*ghost)) machine.item = ghost->item;
  }
  return tidied(machine);
}

Verdict judgeSite(const Factory& factory, const Placement& machine) {
  Ruling ruling = about(machine, machine.at);
  if (machine.kind == MachineKind::Worker) return unless(ruling, tr("machines come from racks"));
  ruling = unless(ruling, whyNotSetting(factory.catalog(), machine.kind, machine.item));
  // An entrance by itself needs what any one-tile machine does.
  const bool entrance = machine.kind == MachineKind::Tunnel && machine.span == 0;
  const Obstacle obstacle =
      factory.obstacleTo(entrance ? Placement{MachineKind::Splitter, machine.at} : machine);
  ruling = unless(ruling, obstacleText(obstacle, factory.catalog()));
  return factory.machineAt(machine.at) == machine ? unless(ruling, tr("that is already there")) : ruling;
}

Ruling judgeBuilding(const State& state, const Placement& machine) {
  Ruling ruling{judgeSite(state.factory, tidied(machine))};
  const bool exitNext = machine.span > 0 && state.inventory.slot().tunnelEntrance == machine.at;
  ruling.target = exitNext ? machine.exit() : machine.at;
  if (machine.kind != MachineKind::Tunnel || exitNext) ruling.toBuild = ruling.machine;
  if (state.sandbox())
    return blocks(machine, state.character.tile()) ? unless(ruling, tr("you are standing there")) : ruling;
  if (state.inventory.holds(machine)) return ruling;
  return unless(ruling, trf("you have no {} with you", machineText(machine.kind, state.catalog())));
}

Ruling judge(const State& state, const Action& action) {
  switch (action.verb) {
  case Verb::Begin:
  case Verb::Steer:
  case Verb::TurnHeld:
  case Verb::StopLaying:
  case Verb::Cancel: break;
  case Verb::WalkTo: return judgeWalking(state, action.at);
  case Verb::Take: return judgeTaking(state, action.at);
  case Verb::PutBack: return unless({}, whySlotIsTied(state));
  case Verb::Choose: return judgeChoosing(state, action);
  case Verb::ConfigureHeld:
    return unless(unless({}, whyEmptyHanded(state)),
                  whyNotConfigurable(state, state.inventory.slot().kind, action.item));
  case Verb::Place:
  case Verb::StartLaying: return judgePlacing(state, action.at);
  case Verb::Build:
    return judgeAny(action.machines, [&](const Placement& one) { return judgeBuilding(state, one); });
  case Verb::Rotate: return judgeRotating(state, action);
  case Verb::Configure: return judgeConfiguring(state, action);
  case Verb::Lift: return judgeLifting(state, action.at);
  case Verb::Sweep: return judgeSweeping(state, action.at);
  case Verb::Undo:
  case Verb::Redo: return judgeUndoing(state, wayOf(action));
  case Verb::Sketch:
    return judgeAny(action.machines, [&](const Placement& one) { return judgeGhost(state, tidied(one)); });
  case Verb::EraseSketch:
    return state.sketch.ghostAt(action.at) != nullptr ? Ruling{} : unless({}, tr("nothing is sketched here"));
  }
  return {};
}

bool inPosition(const State& state, const Ruling& ruling) {
  if (state.sandbox() || !ruling.target) return true;
  if (ruling.toBuild && blocks(*ruling.toBuild, state.character.tile())) return false;
  return canReach(state.factory, state.character.position(), *ruling.target);
}

} // namespace rush
