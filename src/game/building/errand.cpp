#include "game/building/errand.h"

#include "base/translate.h"
#include "game/building/deed.h"
#include "game/building/run.h"
#include "game/hands/hands.h"
#include "game/reports/words.h"
#include "game/walking/footing.h"
#include "game/walking/route.h"

namespace rush {
namespace {

using Verb = Action::Verb;

/// Between the belts of a run that are all in reach.
constexpr Tick rippleTicks = 3;
constexpr Tick mendingTicks = 3 * ticksPerSecond / 2;

bool retraces(const Action& action) { return action.verb == Verb::Undo || action.verb == Verb::Redo; }

/// The next single thing that the errand needs done.
Action nextDeed(const ShiftState& state, const Player& player) {
  const Errand& errand = *player.errand;
  if (errand.action.verb == Verb::Build) return Action::build({errand.action.machines[errand.next]});
  if (!retraces(errand.action)) return errand.action;
  // Putting back a lifted machine that has since gone to its rack means fetching it again.
  const Ruling ruling = judge(state, player, errand.action);
  if (ruling.allowed && ruling.toBuild && !state.stock.holds(player.slot, *ruling.toBuild))
    return Action::take(state.stock.stockedRack(*ruling.toBuild)->at);
  return errand.action;
}

std::string noWayText(const ShiftState& state, TilePos target) {
  if (const Rack* rack = state.stock.rackAt(target))
    return trf("no way to the {} rack at {}", machineText(rack->machine, state.catalog()), tileText(target));
  return trf("no way to {}", tileText(target));
}

bool setOff(ShiftState& state, Player& player, const std::vector<TilePos>& goals) {
  std::optional<std::vector<Point>> route =
      findRoute(player.character.position(), goals, solidTiles(state.factory));
  if (route) player.character.follow(std::move(*route), state.catalog().rates());
  return route.has_value();
}

/// A click on something solid walks up to it.
std::vector<TilePos> walkingGoals(const ShiftState& state, TilePos to) {
  const TileTest solid = solidTiles(state.factory);
  if (!solid(to)) return {to};
  std::vector<TilePos> goals = placesToStand(state.factory, to);
  const auto further = [&](TilePos at) { return tilesApart(at, to) > 1; };
  if (!std::all_of(goals.begin(), goals.end(), further)) std::erase_if(goals, further);
  return goals;
}

std::vector<TilePos> placesFor(const ShiftState& state, const Ruling& ruling) {
  std::vector<TilePos> places = placesToStand(state.factory, *ruling.target, ruling.toBuild);
  if (ruling.armsLength)
    std::erase_if(places, [&](TilePos at) { return tilesApart(at, *ruling.target) > *ruling.armsLength; });
  return places;
}

std::string pursueWalk(ShiftState& state, Player& player) {
  const TilePos to = player.errand->action.at;
  if (player.character.lost()) return noWayText(state, to);
  if (player.character.hasRoute()) return "";
  const std::vector<TilePos> goals = walkingGoals(state, to);
  const auto reached = [&](TilePos goal) {
    return lengthOf(middleOf(goal) - player.character.position()) < unitsPerTile / 8.0;
  };
  if (std::any_of(goals.begin(), goals.end(), reached))
    player.errand.reset();
  else if (!setOff(state, player, goals))
    return noWayText(state, to);
  return "";
}

/// Returns whether the errand has more to do.
bool doDeed(ShiftState& state, Player& player, const Action& deed, Ruling& ruling) {
  Errand& errand = *player.errand;
  if (!state.rules.instant) errand.readyAt = state.factory.ticks() + rippleTicks;
  if (deed.verb == Verb::Work) {
    errand.readyAt = state.factory.ticks() + 1;
    return workAtBench(state, player, deed.at);
  }
  if (deed.verb == Verb::Mend && !state.rules.instant && !errand.built) {
    errand.built = true;
    errand.readyAt = player.gestureEnd = state.factory.ticks() + mendingTicks;
    player.gesture = Doing::Mending;
    player.character.lookAt(deed.at);
    return true;
  }
  if (deed.verb == Verb::Build) {
    if (!buildMachine(state, player, ruling, errand.built)) return true;
    errand.built = true;
    return ++errand.next < errand.action.machines.size();
  }
  if (!retraces(deed)) {
    carryOut(state, player, deed, ruling);
    return retraces(errand.action);
  }
  if (retraceChange(state, player, wayOf(deed))) return true;
  const Event::Kind kind = deed.verb == Verb::Undo ? Event::Kind::Undone : Event::Kind::Redone;
  state.emit(player, {.kind = kind, .at = ruling.target.value_or(player.tile())});
  return false;
}

/// Returns why the errand failed, or nothing.
std::string pursue(ShiftState& state, Player& player) {
  if (player.errand->action.verb == Verb::WalkTo) return pursueWalk(state, player);
  while (player.errand) {
    Errand& errand = *player.errand;
    const Action deed = nextDeed(state, player);
    Ruling ruling = judge(state, player, deed);
    if (ruling.overtaken) {
      if (!player.building.skip(wayOf(deed))) return ruling.reason;
    } else if (!ruling.allowed) {
      // A run skips the tiles that do not take it, and stops when the reel is empty.
      const bool skippable = deed.verb == Verb::Build &&
                             (state.rules.unlimitedStock || state.stock.holds(player.slot, deed.machines[0]));
      if (skippable && ++errand.next < errand.action.machines.size()) continue;
      if (!skippable || !errand.built) return ruling.reason;
      dropErrand(player);
    } else if (!inPosition(state, player, ruling)) {
      const bool underWay = player.character.hasRoute() ? !player.character.lost()
                                                        : setOff(state, player, placesFor(state, ruling));
      if (!underWay) return noWayText(state, *ruling.target);
      errand.readyAt = 0;
      break;
    } else {
      player.character.dropRoute();
      if (state.factory.ticks() < errand.readyAt || ruling.waits) break;
      if (!doDeed(state, player, deed, ruling)) dropErrand(player);
    }
  }
  return "";
}

} // namespace

std::string startErrand(ShiftState& state, Player& player, Action action) {
  player.character.dropRoute();
  const Tick readyAt = isHandWork(action.verb) ? state.factory.ticks() + 1 : 0;
  player.errand = Errand{.action = std::move(action), .readyAt = readyAt};
  std::string failure = pursue(state, player);
  if (!failure.empty()) dropErrand(player);
  return failure;
}

void pursueErrand(ShiftState& state, Player& player) {
  if (!player.errand) return;
  std::string failure = pursue(state, player);
  if (failure.empty()) return;
  dropErrand(player);
  state.emit(player, {.kind = Event::Kind::Refused, .at = player.tile(), .text = std::move(failure)});
}

void dropErrand(Player& player) {
  if (player.gesture == Doing::Mending) player.gestureEnd = 0;
  player.errand.reset();
  player.character.dropRoute();
}

std::vector<Placement> heldRunThrough(const ShiftState& state, const Player& player,
                                      std::span<const TilePos> corners) {
  const Slot& slot = player.slot;
  if (slot.empty() || corners.empty()) return {};
  std::vector<TilePos> onFloor;
  for (const TilePos at : corners)
    onFloor.push_back(
        {std::clamp(at.x, 0, state.factory.width() - 1), std::clamp(at.y, 0, state.factory.height() - 1)});
  std::vector<Placement> run = runThrough(
      tidied({.kind = slot.kind, .facing = slot.facing, .item = slot.item, .tuning = slot.tuning}), onFloor);
  if (run.size() == 1 && run[0].span == 0) return {heldMachineAt(state, player, run[0].at)};

  // A run that ends on a belt, or on a belt's ghost, joins it rather than turning it.
  std::optional<Placement> joined = state.factory.machineAt(run.back().at);
  if (const Placement* ghost = state.sketch.ghostAt(run.back().at); ghost != nullptr && !joined)
    joined = *ghost;
  if (isBelt(slot.kind) && joined && isBelt(joined->kind) && joined->facing != opposite(run.back().facing))
    run.back().facing = joined->facing;
  return run;
}

void startLaying(const ShiftState& state, Player& player, TilePos at, bool built) {
  player.laying = Laying{.built = built};
  const std::optional<Placement> first = state.factory.machineAt(at);
  if (first && isBelt(first->kind)) player.laying->head = at;
}

void extendRun(ShiftState& state, Player& player) {
  const Slot& slot = player.slot;
  if (slot.empty() || !isBelt(slot.kind)) player.laying.reset();
  const TilePos from = tileOf(player.character.previousPosition());
  const TilePos to = player.tile();
  if (!player.laying || from == to || player.character.steering() == Point{}) return;

  // The run lies under the character's feet, since the tile ahead jumps aside at every turn.
  Laying& laying = *player.laying;
  const bool bareIntake = state.factory.groundAt(from) == Ground::Intake && !state.factory.machineAt(from);
  if (laying.head == to && !bareIntake && state.factory.machineAt(to)) return;
  std::vector<TilePos> corners{from, to};
  if (laying.head && laying.head != to && tilesApart(*laying.head, from) == 1)
    corners.insert(corners.begin(), *laying.head);
  for (const Placement& belt : heldRunThrough(state, player, corners)) {
    const Ruling ruling = judgeBuilding(state, player, belt);
    if (!ruling.allowed) continue;
    buildMachine(state, player, ruling, laying.built);
    laying.built = true;
  }
  laying.head = to;
}

} // namespace rush
