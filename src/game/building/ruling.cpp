#include "game/building/ruling.h"

#include "base/translate.h"
#include "game/crew/antics.h"
#include "game/crew/elbow_room.h"
#include "game/crew/roster.h"
#include "game/hands/hands.h"
#include "game/hands/throwing.h"
#include "game/reports/words.h"
#include "game/walking/footing.h"

namespace rush {
namespace {

using Verb = Action::Verb;

Ruling aboutMachine(const Placement& machine, TilePos target) {
  Ruling ruling = about(target);
  ruling.machine = machine;
  ruling.tiles = tilesOf(machine);
  return ruling;
}

std::string heldText(const ShiftState& state, const Player& player) {
  return machineText(player.slot.kind, state.catalog());
}

std::string whyEmptyHanded(const ShiftState& state, const Player& player) {
  if (!player.slot.empty()) return "";
  return state.rules.unlimitedStock ? tr("choose a machine first") : tr("fetch a machine from a rack first");
}

std::string whyNotConfigurable(const ShiftState& state, MachineKind kind, ItemId item) {
  if (!hasItemSetting(kind) || (kind == MachineKind::Node && !state.stock.nodesCanBeSet()))
    return trf("the {} has nothing to set", machineText(kind, state.catalog()));
  return whyNotSetting(state.catalog(), kind, item);
}

Ruling judgeTaking(const ShiftState& state, const Player& player, TilePos at) {
  const Rack* rack = state.factory.groundAt(at) == Ground::Rack ? state.stock.rackAt(at) : nullptr;
  if (rack == nullptr) return unless(about(at), tr("there is no rack here"));
  if (state.rules.unlimitedStock) return about(at);
  if (rack == state.stock.homeOf(player.slot) && (rack->count == 0 || state.stock.full(player.slot)))
    return unless(about(at), trf("you are already carrying the {}", heldText(state, player)));
  if (rack->count == 0) return unless(about(at), tr("this rack is empty"));
  return unless(about(at), whySlotIsTied(state, player));
}

/// Of changing the machine on a tile in any way.
Ruling judgeChanging(const ShiftState& state, TilePos at) {
  const std::optional<Placement> machine = state.factory.machineAt(at);
  if (!machine) return unless(about(at), tr("there is no machine here"));
  const Ruling ruling = aboutMachine(*machine, at);
  if (machine->kind == MachineKind::Worker) return unless(ruling, tr("only a robot can relieve a worker"));
  return machine->fixed ? unless(ruling, obstacleText(Obstacle::Fixed, state.catalog())) : ruling;
}

Ruling judgeLifting(const ShiftState& state, const Player& player, TilePos at) {
  Ruling ruling = judgeChanging(state, at);
  if (state.factory.isBroken(at)) ruling.refuse(tr("it is broken, so mend it first"));
  if (!ruling.allowed || state.stock.stacksWith(player.slot, *ruling.machine)) return ruling;
  return unless(ruling, whySlotIsTied(state, player));
}

Ruling judgeRotating(const ShiftState& state, const Action& action) {
  Ruling ruling = judgeChanging(state, action.at);
  if (!ruling.allowed) return ruling;
  const MachineKind kind = ruling.machine->kind;
  if (!hasFacing(kind) || kind == MachineKind::Tunnel)
    return unless(ruling, trf("the {} cannot be turned", machineText(kind, state.catalog())));
  ruling.machine->facing = turned(ruling.machine->facing, action.number);
  return ruling;
}

Ruling judgeConfiguring(const ShiftState& state, const Action& action) {
  Ruling ruling = judgeChanging(state, action.at);
  if (ruling.allowed) ruling = unless(ruling, whyNotConfigurable(state, ruling.machine->kind, action.item));
  if (ruling.allowed) ruling.machine->item = action.item;
  return ruling;
}

std::string whyNotTunable(const ShiftState& state, MachineKind kind) {
  return hasTuning(kind) ? "" : trf("the {} has nothing to set", machineText(kind, state.catalog()));
}

Ruling judgeTuning(const ShiftState& state, const Action& action) {
  Ruling ruling = judgeChanging(state, action.at);
  if (ruling.allowed) ruling.refuse(whyNotTunable(state, ruling.machine->kind));
  if (ruling.allowed) ruling.machine->tuning = action.tuning.suiting(ruling.machine->kind);
  return ruling;
}

/// It skips the ways that lead nowhere, unless all the others do.
Way nextWay(const Placement& junction, Sides outputs) {
  const auto after = [](Way way) {
    return way == Way::Right ? Way::Ahead : way == Way::Left ? Way::Right : Way::Left;
  };
  const Way next = after(junction.tuning.way);
  const auto leadsOn = [&](Way way) { return (outputs & sideBit(sideOf(way, junction.facing))) != 0; };
  return !leadsOn(next) && leadsOn(after(next)) ? after(next) : next;
}

Ruling judgeFlipping(const ShiftState& state, const Action& action) {
  const std::optional<Placement> machine = state.factory.machineAt(action.at);
  if (!machine || machine->kind != MachineKind::Switch)
    return unless(about(action.at), tr("there is no switch here"));
  Ruling ruling = aboutMachine(*machine, action.at);
  if (machine->item != noItem) return unless(ruling, tr("this switch follows the orders"));
  ruling.machine->tuning.way = action.tuning.way != Way::None
                                   ? action.tuning.way
                                   : nextWay(*machine, state.factory.shapeAt(action.at).outputs);
  return ruling;
}

Ruling judgeSweeping(const ShiftState& state, TilePos at) {
  const std::optional<Placement> machine = state.factory.machineAt(at);
  if (!machine || !isConveyor(machine->kind)) return unless(about(at), tr("there is no belt here to sweep"));
  Ruling ruling = about(at);
  ruling.tiles = state.factory.sweptTiles(at);
  return ruling;
}

Ruling judgeMending(const ShiftState& state, TilePos at) {
  if (!state.factory.isBroken(at)) return unless(about(at), tr("nothing here is broken"));
  return aboutMachine(*state.factory.machineAt(at), at);
}

Ruling judgePlacing(const ShiftState& state, const Player& player, TilePos at) {
  if (player.slot.empty()) return unless(about(at), whyEmptyHanded(state, player));
  const Placement machine = heldMachineAt(state, player, at);
  Ruling ruling = judgeBuilding(state, player, machine);
  if (player.slot.tunnelEntrance && (machine.span == 0 || machine.exit() != at)) {
    ruling = unless(aboutMachine(machine, at), obstacleText(Obstacle::BadTunnel, state.catalog()));
    ruling.tiles = {machine.at, at};
  }
  return blocks(machine, player.tile()) ? unless(ruling, tr("you are standing there")) : ruling;
}

/// Allowed if any one of them is, and else refused for the first one's reason.
template <class Judge>
Ruling judgeAny(const std::vector<Placement>& machines, Judge judgeOne) {
  for (const Placement& machine : machines)
    if (Ruling ruling = judgeOne(machine); ruling.allowed) return ruling;
  return machines.empty() ? unless({}, tr("there is nothing to place")) : judgeOne(machines.front());
}

TilePos nearerEnd(const Player& player, const Placement& machine) {
  const TilePos own = player.tile();
  return tilesApart(own, machine.exit()) < tilesApart(own, machine.at) ? machine.exit() : machine.at;
}

Ruling judgeRetracing(const History& history, History::Way way) {
  if (history.next(way) != nullptr) return {};
  return unless({},
                way == History::Way::Back ? tr("there is nothing to undo") : tr("there is nothing to redo"));
}

/// Unless the floor is rebuildable it is the opposite action, under the same rules.
Ruling judgeUndoing(const ShiftState& state, const Player& player, History::Way way) {
  const Change* change = player.building.next(way);
  if (change == nullptr || state.rules.rebuildable) return judgeRetracing(player.building, way);
  const std::vector<Placement>& from = leftBy(*change, way).machines;
  const std::vector<Placement>& to = reachedBy(*change, way).machines;
  if (!from.empty() &&
      tidied(state.factory.machineAt(from[0].at).value_or(Placement{.at = {-1, -1}})) != tidied(from[0]))
    return unless(about(from[0].at), tr("somebody has changed that since"));
  if (to.empty()) return judgeLifting(state, player, nearerEnd(player, from[0]));

  Ruling ruling = aboutMachine(to[0], nearerEnd(player, to[0]));
  const std::string noneLeft = trf("there is no {} left", machineText(to[0].kind, state.catalog()));
  if (!from.empty())
    return from[0].kind == to[0].kind || state.stock.canWithdraw(player.slot, to[0])
               ? ruling
               : unless(ruling, noneLeft);
  ruling.toBuild = to[0];
  ruling = unless(ruling, judgeSite(state.factory, to[0]).reason);
  if (state.stock.holds(player.slot, to[0])) return ruling;
  return unless(ruling, state.stock.stockedRack(to[0]) == nullptr ? noneLeft : whySlotIsTied(state, player));
}

/// In a crew, a refusal that is not the player's own to cure would otherwise stand for good.
Ruling judgeUndoingInCrew(const ShiftState& state, const Player& player, History::Way way) {
  Ruling ruling = judgeUndoing(state, player, way);
  ruling.overtaken = !ruling.allowed && state.crewSize() > 1 && player.building.next(way) != nullptr &&
                     ruling.reason != whySlotIsTied(state, player);
  if (ruling.toBuild && pinsMate(state, player, *ruling.toBuild))
    ruling.refuse(tr("somebody is standing there"));
  return ruling;
}

Ruling judgeWalking(const ShiftState& state, TilePos to) {
  Ruling ruling;
  ruling.tiles = {to};
  return state.factory.bounds().contains(to)
             ? ruling
             : unless(ruling, obstacleText(Obstacle::OffFloor, state.catalog()));
}

Ruling judgeChoosing(const ShiftState& state, const Action& action) {
  if (!state.rules.unlimitedStock || action.kind == MachineKind::Worker)
    return unless({}, tr("machines come from racks"));
  return unless({}, whyNotSetting(state.catalog(), action.kind, action.item));
}

Ruling judgeEditing(const ShiftState& state, const FloorEdit& edit) {
  Ruling ruling = about(edit.area.first);
  if (!state.rules.rebuildable) return unless(ruling, tr("only a sandbox can be rebuilt"));
  ruling.draft = draftEdit(state.factory, edit);
  static_cast<Verdict&>(ruling) = std::move(ruling.draft->verdict);
  return ruling;
}

} // namespace

Ruling about(TilePos target) {
  Ruling ruling;
  ruling.target = target;
  ruling.tiles = {target};
  return ruling;
}

Ruling unless(Ruling ruling, const std::string& reason) {
  ruling.refuse(reason);
  return ruling;
}

std::string whySlotIsTied(const ShiftState& state, const Player& player) {
  if (state.rules.unlimitedStock || player.slot.empty() || state.stock.homeOf(player.slot) != nullptr)
    return "";
  return trf("the {} has no rack, so put it down first", heldText(state, player));
}

Placement heldMachineAt(const ShiftState& state, const Player& player, TilePos at) {
  const Slot& slot = player.slot;
  Placement machine{
      .kind = slot.kind, .at = at, .facing = slot.facing, .item = slot.item, .tuning = slot.tuning};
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
    machine.tuning = ghost->tuning;
    if (slot.kind != MachineKind::Node || state.stock.holds(player.slot, *ghost)) machine.item = ghost->item;
  }
  return tidied(machine);
}

Ruling judgeBuilding(const ShiftState& state, const Player& player, const Placement& machine) {
  Ruling ruling{judgeSite(state.factory, tidied(machine))};
  const bool exitNext = machine.span > 0 && player.slot.tunnelEntrance == machine.at;
  ruling.target = exitNext ? machine.exit() : machine.at;
  if (machine.kind != MachineKind::Tunnel || exitNext) ruling.toBuild = ruling.machine;
  if (state.rules.instant && blocks(machine, player.tile())) ruling.refuse(tr("you are standing there"));
  if (pinsMate(state, player, machine)) ruling.refuse(tr("somebody is standing there"));
  if (state.rules.unlimitedStock || state.stock.holds(player.slot, machine)) return ruling;
  return unless(ruling, trf("you have no {} with you", machineText(machine.kind, state.catalog())));
}

Ruling judge(const ShiftState& state, const Player& player, const Action& action) {
  switch (action.verb) {
  case Verb::Begin:
  case Verb::Steer:
  case Verb::TurnHeld:
  case Verb::StopLaying:
  case Verb::AdoptRules:
  case Verb::Pause:
  case Verb::SetSpeed:
  case Verb::HandOver:
  case Verb::Kick:
  case Verb::Wave:
  case Verb::Cancel: break;
  case Verb::Point:
  case Verb::WalkTo: return judgeWalking(state, action.at);
  case Verb::Take: return judgeTaking(state, player, action.at);
  case Verb::PutBack: return unless({}, whySlotIsTied(state, player));
  case Verb::Choose: return judgeChoosing(state, action);
  case Verb::ConfigureHeld:
    return unless(unless({}, whyEmptyHanded(state, player)),
                  whyNotConfigurable(state, player.slot.kind, action.item));
  case Verb::Place:
  case Verb::StartLaying: return judgePlacing(state, player, action.at);
  case Verb::Build:
    return judgeAny(action.machines, [&](const Placement& one) { return judgeBuilding(state, player, one); });
  case Verb::Rotate: return judgeRotating(state, action);
  case Verb::Configure: return judgeConfiguring(state, action);
  case Verb::Tune: return judgeTuning(state, action);
  case Verb::TuneHeld:
    return unless(unless({}, whyEmptyHanded(state, player)), whyNotTunable(state, player.slot.kind));
  case Verb::Flip: return judgeFlipping(state, action);
  case Verb::Talk:
    return unless({}, talkerNear(state, action.at, 1) ? "" : tr("there is nobody here to talk to"));
  case Verb::Lift: return judgeLifting(state, player, action.at);
  case Verb::Sweep: return judgeSweeping(state, action.at);
  case Verb::Mend: return judgeMending(state, action.at);
  case Verb::Undo:
  case Verb::Redo: return judgeUndoingInCrew(state, player, wayOf(action));
  case Verb::Sketch:
    return judgeAny(action.machines,
                    [&](const Placement& one) { return Ruling{judgeGhost(state.factory, tidied(one))}; });
  case Verb::EraseSketch:
    return state.sketch.ghostAt(action.at) != nullptr ? Ruling{} : unless({}, tr("nothing is sketched here"));
  case Verb::ClearSketch: return unless({}, state.sketch.empty() ? tr("nothing is sketched here") : "");
  case Verb::UndoSketch:
  case Verb::RedoSketch: return judgeRetracing(player.sketching, wayOf(action));
  case Verb::Edit: return judgeEditing(state, *action.edit);
  case Verb::Join: return unless({}, placeFor(state, roleIn(action)) ? "" : tr("the crew is full"));
  case Verb::Leave: return unless({}, state.players.size() == 1 ? tr("somebody has to stay") : "");
  case Verb::PickUp: return judgePickingUp(state, player, action);
  case Verb::PutDown: return judgePuttingDown(state, player, action.at);
  case Verb::Work: return judgeWorking(state, player, action.at);
  case Verb::Throw: return judgeThrowing(state, player, action.at);
  case Verb::Dash: return judgeDashing(state, player);
  }
  return {};
}

bool inPosition(const ShiftState& state, const Player& player, const Ruling& ruling) {
  if (!ruling.target || (state.rules.instant && !ruling.armsLength)) return true;
  if (ruling.armsLength && tilesApart(player.tile(), *ruling.target) > *ruling.armsLength) return false;
  if (ruling.toBuild && blocks(*ruling.toBuild, player.tile())) return false;
  return canReach(state.factory, player.character.position(), *ruling.target);
}

} // namespace rush
