#include "game/errand.h"

#include "game/deed.h"
#include "game/footing.h"
#include "game/route.h"
#include "game/run.h"
#include "game/translate.h"
#include "game/words.h"

namespace rush {
namespace {

using State = Shift::State;
using Verb = Action::Verb;

/// Between the belts of a run that are all in reach.
constexpr Tick rippleTicks = 3;

bool retraces(const Action& action) { return action.verb == Verb::Undo || action.verb == Verb::Redo; }

/// The next single thing that the errand needs done.
Action nextDeed(const State& state) {
  const Errand& errand = *state.errand;
  if (errand.action.verb == Verb::Build) return Action::build({errand.action.machines[errand.next]});
  if (!retraces(errand.action)) return errand.action;
  // Putting back a lifted machine that has since gone to its rack means fetching it again.
  const Ruling ruling = judge(state, errand.action);
  if (ruling.allowed && ruling.toBuild && !state.inventory.holds(*ruling.toBuild))
    return Action::take(state.inventory.stockedRack(*ruling.toBuild)->at);
  return errand.action;
}

std::string noWayText(const State& state, TilePos target) {
  if (const Rack* rack = state.inventory.rackAt(target))
    return trf("no way to the {} rack at {}", machineText(rack->machine, state.catalog()), tileText(target));
  return trf("no way to {}", tileText(target));
}

bool setOff(State& state, const std::vector<TilePos>& goals) {
  std::optional<std::vector<Point>> route =
      findRoute(state.character.position(), goals, solidTiles(state.factory));
  if (route) state.character.follow(std::move(*route), state.catalog().rates());
  return route.has_value();
}

/// A click on something solid walks up to it.
std::vector<TilePos> walkingGoals(const State& state, TilePos to) {
  const TileTest solid = solidTiles(state.factory);
  if (!solid(to)) return {to};
  std::vector<TilePos> goals = placesToStand(state.factory, to);
  const auto further = [&](TilePos at) { return tilesApart(at, to) > 1; };
  if (!std::all_of(goals.begin(), goals.end(), further)) std::erase_if(goals, further);
  return goals;
}

std::string pursueWalk(State& state) {
  const TilePos to = state.errand->action.at;
  if (state.character.lost()) return noWayText(state, to);
  if (state.character.hasRoute()) return "";
  const std::vector<TilePos> goals = walkingGoals(state, to);
  const auto reached = [&](TilePos goal) {
    return lengthOf(middleOf(goal) - state.character.position()) < unitsPerTile / 8.0;
  };
  if (std::any_of(goals.begin(), goals.end(), reached))
    state.errand.reset();
  else if (!setOff(state, goals))
    return noWayText(state, to);
  return "";
}

/// Returns whether the errand has more to do.
bool doDeed(State& state, const Action& deed, const Ruling& ruling) {
  Errand& errand = *state.errand;
  if (!state.sandbox()) errand.readyAt = state.factory.ticks() + rippleTicks;
  if (deed.verb == Verb::Build) {
    if (!buildMachine(state, ruling, errand.built)) return true;
    errand.built = true;
    return ++errand.next < errand.action.machines.size();
  }
  if (!retraces(deed)) {
    carryOut(state, deed, ruling);
    return retraces(errand.action);
  }
  if (retraceChange(state, wayOf(deed))) return true;
  const Event::Kind kind = deed.verb == Verb::Undo ? Event::Kind::Undone : Event::Kind::Redone;
  state.emit({.kind = kind, .at = ruling.target.value_or(state.character.tile())});
  return false;
}

/// Returns why the errand failed, or nothing.
std::string pursue(State& state) {
  if (state.errand->action.verb == Verb::WalkTo) return pursueWalk(state);
  while (state.errand) {
    Errand& errand = *state.errand;
    const Action deed = nextDeed(state);
    const Ruling ruling = judge(state, deed);
    if (!ruling.allowed) {
      // A run skips the tiles that do not take it, and stops when the reel is empty.
      const bool skippable =
          deed.verb == Verb::Build && (state.sandbox() || state.inventory.holds(deed.machines[0]));
      if (skippable && ++errand.next < errand.action.machines.size()) continue;
      if (!skippable || !errand.built) return ruling.reason;
      dropErrand(state);
    } else if (!inPosition(state, ruling)) {
      const bool underWay = state.character.hasRoute()
                                ? !state.character.lost()
                                : setOff(state, placesToStand(state.factory, *ruling.target, ruling.toBuild));
      if (!underWay) return noWayText(state, *ruling.target);
      errand.readyAt = 0;
      break;
    } else {
      state.character.dropRoute();
      if (state.factory.ticks() < errand.readyAt) break;
      if (!doDeed(state, deed, ruling)) dropErrand(state);
    }
  }
  return "";
}

} // namespace

std::string startErrand(State& state, Action action) {
  state.character.dropRoute();
  state.errand = Errand{std::move(action)};
  std::string failure = pursue(state);
  if (!failure.empty()) dropErrand(state);
  return failure;
}

void pursueErrand(State& state) {
  if (!state.errand) return;
  std::string failure = pursue(state);
  if (failure.empty()) return;
  dropErrand(state);
  state.emit({.kind = Event::Kind::Refused, .at = state.character.tile(), .text = std::move(failure)});
}

void dropErrand(State& state) {
  state.errand.reset();
  state.character.dropRoute();
}

std::vector<Placement> heldRunThrough(const State& state, std::span<const TilePos> corners) {
  const Slot& slot = state.inventory.slot();
  if (slot.empty() || corners.empty()) return {};
  std::vector<TilePos> onFloor;
  for (const TilePos at : corners)
    onFloor.push_back(
        {std::clamp(at.x, 0, state.factory.width() - 1), std::clamp(at.y, 0, state.factory.height() - 1)});
  std::vector<Placement> run =
      runThrough(tidied({.kind = slot.kind, .facing = slot.facing, .item = slot.item}), onFloor);
  if (run.size() == 1 && run[0].span == 0) return {heldMachineAt(state, run[0].at)};

  // A run that ends on a belt, or on a belt's ghost, joins it rather than turning it.
  std::optional<Placement> joined = state.factory.machineAt(run.back().at);
  if (const Placement* ghost = state.sketch.ghostAt(run.back().at); ghost != nullptr && !joined)
    joined = *ghost;
  if (isBelt(slot.kind) && joined && isBelt(joined->kind) && joined->facing != opposite(run.back().facing))
    run.back().facing = joined->facing;
  return run;
}

void startLaying(State& state, TilePos at, bool built) {
  state.laying = Laying{.built = built};
  const std::optional<Placement> first = state.factory.machineAt(at);
  if (first && isBelt(first->kind)) state.laying->head = at;
}

void extendRun(State& state) {
  const Slot& slot = state.inventory.slot();
  if (slot.empty() || !isBelt(slot.kind)) state.laying.reset();
  const TilePos from = tileOf(state.character.previousPosition());
  const TilePos to = state.character.tile();
  if (!state.laying || from == to || state.character.steering() == Point{}) return;

  // The run lies under the character's feet, since the tile ahead jumps aside at every turn.
  Laying& laying = *state.laying;
  const bool bareIntake = state.factory.groundAt(from) == Ground::Intake && !state.factory.machineAt(from);
  if (laying.head == to && !bareIntake && state.factory.machineAt(to)) return;
  std::vector<TilePos> corners{from, to};
  if (laying.head && laying.head != to && tilesApart(*laying.head, from) == 1)
    corners.insert(corners.begin(), *laying.head);
  for (const Placement& belt : heldRunThrough(state, corners)) {
    const Ruling ruling = judgeBuilding(state, belt);
    if (!ruling.allowed) continue;
    buildMachine(state, ruling, laying.built);
    laying.built = true;
  }
  laying.head = to;
}

} // namespace rush
