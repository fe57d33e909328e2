// How a StallTrail finds out why an item does not come.
#include "game/reports/stall_routes.h"
#include "game/reports/stall_trail.h"

#include <set>

namespace rush {
namespace {

/// Whether the machine could ever use the item. Anything else takes whatever comes.
bool canUse(const Catalog& catalog, const Placement& machine, ItemId item) {
  const auto needsIt = [&](const Recipe& recipe) {
    return recipe.machine == tradeOf(machine) && (!assembles(machine.kind) || recipe.makes == machine.item) &&
           std::ranges::count(recipe.needs, item, &ItemCount::item) > 0;
  };
  if (machine.kind == MachineKind::Generator) return catalog.item(item).fuel > 0;
  const bool crafts =
      isLineRobot(tradeOf(machine)) || assembles(machine.kind) || machine.kind == MachineKind::Combiner;
  return !crafts || std::ranges::any_of(catalog.recipes(), needsIt);
}

} // namespace

/// A search against the flow for whatever has or makes a wanted item.
struct StallTrail::Upstream {
  /// Something on the way that would keep an item from arriving.
  struct Hurdle {
    Stall stall;
    std::function<std::optional<Status>(ItemId)> objectionTo;
    std::size_t next = 0; ///< the one after it on the way
  };
  /// Hurdles are counted from 1.
  static constexpr std::size_t clearWay = 0;
  struct Visit {
    TilePos at;
    std::size_t hurdle = clearWay; ///< the first from here on
  };

  const Factory& factory;
  Wanted wanted;
  Leads leads;
  std::vector<Visit> visits;
  std::vector<Hurdle> hurdles;
  std::set<TilePos> seen;

  void reach(TilePos at, std::size_t hurdle) {
    if (seen.insert(at).second) visits.push_back({at, hurdle});
  }

  std::size_t addHurdle(Hurdle hurdle, std::size_t next) {
    hurdle.next = next;
    hurdles.push_back(std::move(hurdle));
    return hurdles.size();
  }

  /// Whether the item is wanted and could get here. Otherwise notes what stops it.
  bool arrives(ItemId item, std::size_t hurdle) {
    if (item == noItem || !wanted(item)) return false;
    for (; hurdle != clearWay; hurdle = hurdles[hurdle - 1].next) {
      const Hurdle& ahead = hurdles[hurdle - 1];
      if (const std::optional<Status> objection = ahead.objectionTo(item)) {
        leads.faults.push_back({ahead.stall.kind, ahead.stall.at, *objection});
        return false;
      }
    }
    return true;
  }

  void visitArm(const Placement& arm, std::size_t hurdle) {
    const Stall stall = machineStall(factory, arm.at);
    const Status status = stall.status;
    const TilePos source = step(arm.at, opposite(arm.facing));
    if (status.reason == Reason::NothingToTakeFrom) return leads.faults.push_back(stall);
    if (status.reason == Reason::NotWanted) leads.faults.push_back(stall);
    const bool blocked = status.reason == Reason::OutputBlocked;
    if ((blocked || status.reason == Reason::Carrying) && arrives(status.item, hurdle))
      leads.waitsFor.push_back(stall);
    const Stall behind = machineStall(factory, source);
    const bool leavesQueue = factory.beltSpeedAt(source) > 0 && status.activity == Activity::Idle &&
                             behind.status.activity == Activity::Blocked;
    const bool stuck = blocked && factory.beltSpeedAt(step(arm.at, arm.facing)) == 0;
    const ItemId inTheWay = stuck ? status.item : leavesQueue ? behind.status.item : noItem;
    const auto objectionTo = [=](ItemId item) -> std::optional<Status> {
      if (arm.item != noItem && arm.item != item) return Status{Activity::Blocked, Reason::FilteredOut, item};
      if (inTheWay == noItem || inTheWay == item) return std::nullopt;
      return Status{Activity::Blocked, Reason::Clogged, inTheWay, item};
    };
    reach(source,
          arm.item == noItem && inTheWay == noItem ? hurdle : addHurdle({stall, objectionTo}, hurdle));
  }

  void visitMaker(const Placement& maker, std::size_t hurdle) {
    const Stall stall = machineStall(factory, maker.at);
    const auto makesIt = [&](const Recipe& recipe) {
      return recipe.machine == maker.kind && arrives(recipe.makes, hurdle);
    };
    const ItemId product = maker.kind == MachineKind::Miner ? factory.depositAt(maker.at) : maker.item;
    if (maker.kind == MachineKind::Combiner ? std::ranges::any_of(factory.catalog().recipes(), makesIt)
                                            : arrives(product, hurdle))
      leads.waitsFor.push_back(stall);
    else if (stall.status.reason == Reason::NoProductSet)
      leads.faults.push_back(stall);
  }

  /// Returns the hurdle for what comes from before the robot.
  std::size_t visitRobot(const Placement& robot, std::size_t hurdle) {
    const Stall stall = machineStall(factory, robot.at);
    const bool unpowered =
        stall.status.activity == Activity::Unpowered || stall.status.reason == Reason::Broken;
    const Catalog& catalog = factory.catalog();
    for (const Recipe& recipe : catalog.recipes()) {
      if (recipe.machine != tradeOf(robot) || !arrives(recipe.makes, hurdle)) continue;
      const Status starved{Activity::Starved, Reason::WaitingForItem, recipe.needs.front().item};
      leads.waitsFor.push_back(unpowered ? stall : Stall{stall.kind, stall.at, starved});
    }
    if (unpowered) return hurdle;
    const auto objectionTo = [&catalog, trade = tradeOf(robot)](ItemId item) -> std::optional<Status> {
      const Recipe* recipe = catalog.findRecipe(trade, item);
      if (!recipe || recipe->makes == item) return std::nullopt;
      return Status{Activity::Working, Reason::UsesUp, item, recipe->makes};
    };
    return addHurdle({stall, objectionTo}, hurdle);
  }

  /// Returns whether anything leads there.
  bool visitFeeders(TilePos at, std::size_t hurdle) {
    const std::vector<TilePos> before = tilesBefore(factory, at);
    for (const TilePos from : before) {
      const Placement feeder = factory.machineAt(from).value_or(Placement{});
      const bool switches = feeder.kind == MachineKind::Switch;
      const auto objectionTo = [this, from, at, switches](ItemId item) -> std::optional<Status> {
        if (sendsTo(factory, from, at, item)) return std::nullopt;
        return Status{Activity::Blocked, switches ? Reason::SwitchedAway : Reason::FilteredOut, item};
      };
      const bool sorts = switches || feeder.item != noItem;
      reach(from, sorts ? addHurdle({machineStall(factory, from), objectionTo}, hurdle) : hurdle);
    }
    const std::vector<Placement> givers = giversTo(factory, at);
    for (const Placement& giver : givers) reach(giver.at, hurdle);
    return !before.empty() || !givers.empty();
  }

  /// `own` is the robot that is waiting, which stands in nobody's way.
  void visitTile(Visit visit, TilePos own) {
    const TilePos at = visit.at;
    const std::optional<Placement> machine = factory.machineAt(at);
    if (!machine) return;
    if (machine->kind == MachineKind::Arm) return visitArm(*machine, visit.hurdle);
    if (!isConveyor(machine->kind) && machine->kind != MachineKind::Storage)
      return visitMaker(*machine, visit.hurdle);
    for (const Placement& robot : robotsOn(factory, at))
      if (robot.at != own) visit.hurdle = visitRobot(robot, visit.hurdle);
    const MachineReadout readout = factory.readoutAt(at);
    const auto wantedHere = [&](const ItemCount& pile) { return arrives(pile.item, visit.hurdle); };
    if (std::ranges::any_of(readout.contents, wantedHere))
      return leads.waitsFor.push_back({machine->kind, at, readout.status});

    const IntakePlan* intake = factory.intakeAt(at);
    if (intake &&
        std::ranges::any_of(intake->items, [&](ItemId item) { return arrives(item, visit.hurdle); }))
      leads.waitsFor.push_back({std::nullopt, at, factory.doorReadoutAt(at).status});
    if (factory.groundAt(at) == Ground::ShutGate)
      leads.waitsFor.push_back(closedStall(at));
    else if (!visitFeeders(at, visit.hurdle) && !intake)
      leads.faults.push_back({machine->kind, at, {Activity::Starved, Reason::NotFed}});
  }
};

StallTrail::Leads StallTrail::lookForSupply(const Stall& starved) {
  const Status& status = starved.status;
  const Placement machine =
      starved.kind ? factory_.machineAt(starved.at).value_or(Placement{}) : Placement{.at = starved.at};
  // The item in these statuses is one that is not wanted, or just one of several that would do.
  const bool namesWanted = status.reason != Reason::NoRecipe && status.reason != Reason::NotWanted &&
                           status.reason != Reason::NoFuel;
  const bool isArm = machine.kind == MachineKind::Arm;
  const ItemId named = isArm ? machine.item : namesWanted ? status.item : noItem;
  const Placement user =
      isArm ? factory_.machineAt(step(machine.at, machine.facing)).value_or(Placement{}) : machine;
  Upstream search{factory_, [&](ItemId item) {
                    return (named == noItem || item == named) && canUse(factory_.catalog(), user, item);
                  }};

  if (isArm) {
    search.visitArm(machine, Upstream::clearWay);
  } else if (isLineRobot(tradeOf(machine))) {
    search.reach(step(machine.at, machine.facing), Upstream::clearWay);
  } else if (machine.kind == MachineKind::Combiner) {
    const Facing side =
        status.reason == Reason::WaitingOnRight ? rightOf(machine.facing) : leftOf(machine.facing);
    search.reach(step(machine.at, side), Upstream::clearWay);
  } else {
    machine.forEachTile([&](TilePos at) { search.visitFeeders(at, Upstream::clearWay); });
  }
  for (std::size_t next = 0; next < search.visits.size() && spendTile(); ++next) {
    search.visitTile(search.visits[next], starved.at);
    const std::vector<Stall>& sources = search.leads.waitsFor;
    if (!sources.empty() && sources.back().status.reason == Reason::Carrying) return {.moving = true};
  }

  Leads& leads = search.leads;
  // Other lines may lack all sorts of things, but a source of what is wanted is the one to look into.
  if (!leads.waitsFor.empty())
    leads.faults.clear();
  else if (const Stall own = starved.kind ? machineStall(factory_, starved.at) : starved;
           own.status.reason == Reason::NoRecipe)
    leads.faults.push_back(own);
  else
    leads.faults.push_back(
        {starved.kind,
         starved.at,
         {Activity::Starved, Reason::NotSupplied, status.reason == Reason::NoFuel ? status.item : named}});
  return std::move(leads);
}

} // namespace rush
