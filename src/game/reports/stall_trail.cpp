#include "game/reports/stall_trail.h"

#include "game/reports/stall_routes.h"

#include <set>

namespace rush {
namespace {

/// Machines in one chain of waiting, which bounds the stack.
constexpr int longestChain = 200;

Stall blamed(Stall stall, Reason reason, ItemId item = noItem, ItemId other = noItem) {
  stall.status = {Activity::Blocked, reason, item, other};
  return stall;
}

bool isInWork(const Factory& factory, TilePos at) {
  std::vector<ItemSighting> items;
  factory.findItems({at, at}, 0, items);
  return std::ranges::any_of(items, &ItemSighting::workedOn);
}

bool holdsUpItems(const Factory& factory, TilePos at) {
  return factory.readoutAt(at).status.activity == Activity::Blocked;
}

/// The closed outtake or shut gate that this machine would give to.
std::optional<TilePos> closedOutlet(const Factory& factory, TilePos at) {
  const Placement machine = factory.machineAt(at).value_or(Placement{});
  const Facing way = machine.kind == MachineKind::Combiner ? opposite(machine.facing) : machine.facing;
  for (const Facing side : allFacings) {
    const TilePos next = step(at, side);
    const bool gives =
        side == way || ((machine.kind == MachineKind::Splitter || machine.kind == MachineKind::Switch) &&
                        side != opposite(way));
    if (gives && factory.isClosed(next) && !factory.intakeAt(next)) return next;
  }
  return std::nullopt;
}

} // namespace

Stall machineStall(const Factory& factory, TilePos at) {
  const Placement machine = factory.machineAt(at).value_or(Placement{.at = at});
  return {machine.kind, isConveyor(machine.kind) ? at : machine.at, factory.readoutAt(at).status};
}

std::optional<Stall> stallAt(const Factory& factory, TilePos at) {
  if (factory.intakeAt(at) || factory.outtakeAt(at))
    return Stall{std::nullopt, at, factory.doorReadoutAt(at).status};
  return factory.machineAt(at) ? std::optional(machineStall(factory, at)) : std::nullopt;
}

int doubtOf(const Status& status) {
  if (status.activity == Activity::NeedsSetup || status.activity == Activity::Unpowered) return 0;
  switch (status.reason) {
  case Reason::NoRecipe: return status.other == noItem ? 2 : 0;
  case Reason::Closed:
  case Reason::NotWanted:
  case Reason::NoArmUnloads:
  case Reason::NoWayOut:
  case Reason::Clogged:
  case Reason::UsesUp: return 0;
  case Reason::FilteredOut:
  case Reason::SwitchedAway:
  case Reason::DeadEnd:
  case Reason::SupplyUsedUp:
  case Reason::LowPower: return 1;
  case Reason::NotOrdered:
  case Reason::WrongDoor: return 2;
  case Reason::NotFed: return mereAbsence;
  case Reason::NotSupplied: return mereAbsence + 1;
  default: return mereAbsence + 2;
  }
}

std::optional<Stall> StallTrail::causeOf(const Stall& waiting) {
  if (depth_ == longestChain || !spendTile()) return std::nullopt;
  const auto [entry, isNew] = causes_.try_emplace(
      {waiting.at, waiting.kind.has_value(), waiting.status.reason, waiting.status.item}, waiting);
  if (!isNew) return entry->second;

  Leads leads = leadsOf(waiting);
  std::vector<Stall> causes;
  ++depth_;
  for (std::size_t lead = 0; lead < leads.waitsFor.size() && !leads.moving; ++lead) {
    const std::optional<Stall> cause = causeOf(leads.waitsFor[lead]);
    if (cause) causes.push_back(*cause);
    leads.moving = !cause;
  }
  --depth_;
  causes.insert(causes.end(), leads.faults.begin(), leads.faults.end());
  if (leads.moving || tilesLeft_ < 0)
    entry->second.reset();
  else if (!causes.empty())
    entry->second =
        *std::ranges::min_element(causes, {}, [](const Stall& each) { return doubtOf(each.status); });
  return entry->second;
}

StallTrail::Leads StallTrail::leadsOf(const Stall& waiting) {
  const Status& status = waiting.status;
  if (status.reason == Reason::Closed || status.reason == Reason::PowerCut) return {};
  if (status.reason == Reason::NothingToGiveTo || status.reason == Reason::NoBeltBehind ||
      status.reason == Reason::NoBeltAhead)
    if (const std::optional<TilePos> door = closedOutlet(factory_, waiting.at))
      return {.faults = {closedStall(*door)}};
  if (status.activity == Activity::NeedsSetup || status.reason == Reason::SupplyUsedUp) return {};
  if (status.activity == Activity::Unpowered || status.reason == Reason::LowPower)
    return lookForPower(waiting);
  if (status.activity == Activity::Working || status.reason == Reason::None || status.reason == Reason::Full)
    return {.moving = true};
  if (waiting.kind == MachineKind::Arm) return leadsOfArm(waiting);
  if (status.reason == Reason::NoRecipe && status.other != noItem) return {};
  return status.activity == Activity::Blocked ? lookForRoom(waiting) : lookForSupply(waiting);
}

StallTrail::Leads StallTrail::leadsOfArm(const Stall& arm) {
  const Reason reason = arm.status.reason;
  if (reason == Reason::OutputBlocked || reason == Reason::TargetFull) return lookForRoom(arm);
  const Placement machine = factory_.machineAt(arm.at).value_or(Placement{});
  // Nothing else can get past an item that the arm leaves lying.
  if (reason == Reason::NotWanted && holdsUpItems(factory_, step(arm.at, opposite(machine.facing))))
    return {};
  return lookForSupply(arm);
}

StallTrail::Leads StallTrail::lookForPower(const Stall& machine) {
  const PowerSources sources = factory_.powerSourcesAt(machine.at);
  // A member of a network is far quicker to look at than a tile.
  tilesLeft_ -= static_cast<int>(sources.networkSize / 64);
  Leads leads;
  if (sources.generators.empty())
    leads.faults.push_back({machine.kind,
                            machine.at,
                            {Activity::Unpowered, sources.pylon ? Reason::NoGenerator : Reason::NoPylon}});
  for (const TilePos at : sources.generators)
    if (const Stall generator = machineStall(factory_, at);
        spendTile() && generator.status.reason == Reason::NoFuel)
      leads.waitsFor.push_back(generator);
  return leads;
}

StallTrail::Leads StallTrail::lookForRoom(const Stall& blocked) {
  Leads leads;
  std::vector<TilePos> outlets;
  const Placement machine = factory_.machineAt(blocked.at).value_or(Placement{});
  if (!blocked.kind || isConveyor(machine.kind)) {
    outlets = {blocked.at};
  } else if (isLineRobot(tradeOf(machine))) {
    outlets = {step(machine.at, machine.facing)};
  } else {
    for (const Facing side : allFacings) {
      const TilePos beside = step(machine.at, side);
      if (std::ranges::count(giversTo(factory_, beside), machine.at, &Placement::at) > 0)
        outlets.push_back(beside);
    }
    if (machine.kind == MachineKind::Assembler || machine.kind == MachineKind::Miner)
      for (const Placement& arm : takersFrom(factory_, machine.at)) {
        const Stall taker = machineStall(factory_, arm.at);
        if (arm.item == noItem || arm.item == blocked.status.item)
          leads.waitsFor.push_back(taker);
        else
          leads.faults.push_back(blamed(taker, Reason::FilteredOut, blocked.status.item));
      }
    if (machine.kind == MachineKind::Assembler && leads.waitsFor.empty() && leads.faults.empty())
      leads.faults.push_back(blamed(blocked, Reason::NoArmUnloads, blocked.status.item));
  }
  followQueue(std::move(outlets), leads);
  return leads;
}

void StallTrail::lookIntoStorage(TilePos at, Leads& leads) const {
  const Stall storage = machineStall(factory_, at);
  leads.moving = storage.status.reason != Reason::Full;
  if (leads.moving) return;
  const std::vector<Placement> arms = takersFrom(factory_, at);
  for (const Placement& arm : arms) leads.waitsFor.push_back(machineStall(factory_, arm.at));
  // Often it is meant to fill up, so any other cause counts for more.
  if (arms.empty()) leads.faults.push_back(blamed(storage, Reason::Full, factory_.storedAt(at).front().item));
}

void StallTrail::followQueue(std::vector<TilePos> tiles, Leads& leads) {
  std::set<TilePos> seen(tiles.begin(), tiles.end());
  for (std::size_t next = 0; next < tiles.size() && !leads.moving && spendTile(); ++next) {
    const TilePos at = tiles[next];
    const std::optional<Placement> machine = factory_.machineAt(at);
    if (!machine || factory_.outtakeAt(at)) {
      leads.moving = true;
      continue;
    }
    if (machine->kind == MachineKind::Storage) {
      lookIntoStorage(at, leads);
      continue;
    }
    const Stall here = machineStall(factory_, at);
    if (!isConveyor(machine->kind)) {
      leads.waitsFor.push_back(here);
      continue;
    }
    const std::vector<Placement> robots = robotsOn(factory_, at);
    if (!robots.empty() && isInWork(factory_, at)) {
      for (const Placement& robot : robots) leads.waitsFor.push_back(machineStall(factory_, robot.at));
      continue;
    }
    const ItemId item = here.status.item;
    leads.moving = factory_.flowAt(at) == Flow::Running;
    std::vector<TilePos> onward = tilesAfter(factory_, at);
    const bool hasOutputs = !onward.empty();
    std::erase_if(onward, [&](TilePos to) { return !sendsTo(factory_, at, to, item); });
    const std::vector<Placement> takers = takersFrom(factory_, at);
    for (const Placement& taker : takers) {
      const Stall stall = machineStall(factory_, taker.at);
      const bool leavesIt =
          taker.kind == MachineKind::Arm &&
          (stall.status.reason == Reason::WaitingForItem || stall.status.reason == Reason::NotWanted);
      // Along the way an arm may well let things pass, but the last one has to take what is left.
      if (!leavesIt)
        leads.waitsFor.push_back(stall);
      else if (!hasOutputs)
        leads.faults.push_back(
            stall.status.reason == Reason::NotWanted ? stall : blamed(stall, Reason::FilteredOut, item));
    }
    if (onward.empty() && takers.empty()) {
      const std::optional<TilePos> door = closedOutlet(factory_, at);
      leads.faults.push_back(door ? closedStall(*door)
                                  : blamed(here,
                                           hasOutputs && machine->kind != MachineKind::Switch
                                               ? Reason::NoWayOut
                                               : Reason::DeadEnd,
                                           item));
    }
    for (const TilePos to : onward)
      if (seen.insert(to).second) tiles.push_back(to);
  }
}

} // namespace rush
