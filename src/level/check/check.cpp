#include "level/check/check.h"

#include "level/check/reach.h"
#include "level/check/script_check.h"
#include "level/check/supply.h"
#include "level/limits.h"
#include "level/solution.h"
#include "level/xml/values.h"
#include "sim/factory.h"

#include <fmt/format.h>

#include <functional>

#include <cmath>
#include <set>

namespace rush {
namespace {

std::string secondsText(std::int64_t ticks) {
  return fmt::format("{} s", std::ceil(10.0 * static_cast<double>(ticks) / ticksPerSecond) / 10);
}

std::string medalText(bool gold, const Medals& medals) {
  return fmt::format("{} at {}", gold ? "gold" : "silver", secondsText(gold ? medals.gold : medals.silver));
}

Problem medalWarning(const Level& level, std::string message) {
  return {level.source.file, level.places.medals.line, level.places.medals.column, std::move(message), {},
          Severity::Warning};
}

/// Builds a solution, and reports each step that the floor does not allow.
class SolutionChecker : public InstantBuilder {
public:
  using Report = std::function<void(std::size_t step, std::string message, TilePos at)>;
  SolutionChecker(Factory& factory, const OrderProgress& progress, Report report)
      : InstantBuilder(factory, progress), report_(std::move(report)) {}

private:
  static std::string_view describe(Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::Solid: return "a wall, rack or prop is there; move it to a free tile";
    case Obstacle::OffFloor: return "that is outside the hall; move it onto the floor";
    case Obstacle::Lane: return "a forklift drives there; cross its route with a tunnel";
    case Obstacle::Door: return "only a belt can be built on a door; move it to a free tile";
    case Obstacle::Occupied: return "another machine is there by then; move it, or <lift> that one first";
    case Obstacle::Fixed: return "a fixed machine is there; move it to a free tile";
    case Obstacle::Worker: return "a worker with another job is there; move it to a free tile";
    case Obstacle::NoDeposit: return "there is no deposit there; move it onto one";
    default: return "it does not fit there; move it";
    }
  }

  bool place(std::span<const Placement> machines) override {
    for (const Placement& machine : machines) {
      const Obstacle obstacle = factory_.obstacleTo(machine);
      const auto standing = factory_.machineAt(machine.at);
      const bool alreadyThere =
          standing && standing->kind == machine.kind && standing->facing == machine.facing;
      if (obstacle == Obstacle::None || (isBelt(machine.kind) && alreadyThere)) continue;
      report_(step(),
              fmt::format("the solution cannot place its {} at {}: {}", machineId(machine.kind),
                          tileText(machine.at), describe(obstacle)),
              machine.at);
      break;
    }
    return InstantBuilder::place(machines);
  }

  bool lift(TilePos at) override {
    if (!canLift(at))
      report_(step(),
              fmt::format("the solution cannot lift at {}: {}; name the tile of a machine that can be moved",
                          tileText(at),
                          factory_.machineAt(at) ? "what is there is fixed" : "no machine is there by then"),
              at);
    return InstantBuilder::lift(at);
  }

  bool flip(TilePos at, Way way) override {
    if (!canFlip(at))
      report_(step(),
              fmt::format("the solution cannot flip at {}: no switch that works by hand is there by then; "
                          "name the tile of one that follows no item",
                          tileText(at)),
              at);
    return InstantBuilder::flip(at, way);
  }

  bool carry(const SolutionStep& hand) override {
    const auto fault = [&](TilePos at, std::string_view reason) {
      report_(step(), fmt::format("the solution cannot carry by way of {}: {}", tileText(at), reason), at);
      return true;
    };
    if (!factory_.givesItems(hand.at) && !takesParcels(hand.at))
      return fault(hand.at,
                   "nothing there gives items; name an intake, belt, storage, miner, assembler or counter");
    ItemId item = hand.item;
    if (const IntakePlan* intake = factory_.intakeAt(hand.at);
        intake && item == noItem && intake->items.size() == 1)
      item = intake->items.front();
    for (const TilePos bench : hand.via) {
      const std::optional<MachineKind> job = benchJob(factory_.groundAt(bench));
      if (!job || factory_.machineAt(bench))
        return fault(bench, "no bench is there by then; name the tile of one");
      const Recipe* recipe = factory_.catalog().findRecipe(*job, item);
      if (item != noItem && recipe == nullptr)
        return fault(bench, fmt::format("the {} has no recipe for {}; name another bench", machineId(*job),
                                        factory_.catalog().item(item).id));
      if (recipe != nullptr) item = recipe->makes;
    }
    if (takesParcels(hand.to) ||
        (item == noItem ? factory_.machineAt(hand.to).has_value() : factory_.hasUseFor(hand.to, item)))
      return true;
    return fault(
        hand.to,
        "nothing there takes the item; name a belt, an outtake, a counter or a machine that uses it");
  }

  bool pass(const SolutionStep& hand) override {
    if (!takesParcels(hand.to) || benchJob(factory_.groundAt(hand.to)))
      report_(step(),
              fmt::format("the solution cannot leave its {} at {}; name a counter or a free tile",
                          machineId(hand.machine), tileText(hand.to)),
              hand.to);
    return true;
  }

  bool takesParcels(TilePos at) const {
    const Ground ground = factory_.groundAt(at);
    return !factory_.machineAt(at) && (!isSolid(ground) || ground == Ground::Counter || benchJob(ground));
  }

  Report report_;
};

class Checker {
public:
  Checker(const Level& level, const Prospect& prospect, std::vector<Problem> found = {})
      : level_(level), prospect_(prospect), problems_(std::move(found)) {}

  std::vector<Problem> run() {
    if (!level_.isSandbox() || !level_.script.events.empty()) {
      const Supply supply(level_, prospect_.racks, prospect_.spells);
      checkOrders(supply);
      checkEffects(level_, prospect_, supply, std::bind_front(&Checker::report, this));
      if (level_.medals && !level_.orders.empty()) checkMedalTimes(supply);
    }
    if (!level_.racks.empty()) checkRacks();
    if (!level_.solution.empty()) checkSolution();
    problems_.insert(problems_.end(), level_.warnings.begin(), level_.warnings.end());
    sortProblems(problems_);
    return std::move(problems_);
  }

private:
  /// Each severity has its own limit, so that warnings never crowd out an error.
  bool full(Severity severity = Severity::Error) const {
    return reported_[static_cast<std::size_t>(severity)] >= limits::problems;
  }
  void report(TextPlace place, std::string message, std::vector<TilePos> tiles = {},
              Severity severity = Severity::Error) {
    if (full(severity)) return;
    ++reported_[static_cast<std::size_t>(severity)];
    problems_.push_back(
        {level_.source.file, place.line, place.column, std::move(message), std::move(tiles), severity});
  }
  const std::string& idOf(ItemId item) const { return level_.catalog->item(item).id; }

  void checkOrders(const Supply& supply) {
    if (checkProducts(supply)) checkAmounts(supply);
  }

  /// Whether the orders may be filled from the racks that `leftOut` does not pick by their index.
  template <class LeftOut>
  bool canDoWithout(LeftOut leftOut) const {
    std::vector<Rack> racks;
    for (std::size_t index = 0; index < level_.racks.size(); ++index)
      if (!leftOut(index)) racks.push_back(prospect_.racks[index]);
    Checker trial(level_, prospect_);
    trial.checkOrders(Supply(level_, racks, prospect_.spells));
    return !hasErrors(trial.problems_);
  }

  /// The kinds whose racks out of reach are why the level cannot be won.
  std::set<MachineKind> kindsMissed(const std::vector<bool>& inReach) const {
    std::set<MachineKind> stranded;
    for (std::size_t index = 0; index < inReach.size(); ++index)
      if (!inReach[index]) stranded.insert(level_.racks[index].machine);
    if (stranded.empty() || hasErrors(problems_) ||
        canDoWithout([&](std::size_t index) { return !inReach[index]; }))
      return {};
    std::set<MachineKind> missed;
    for (const MachineKind kind : stranded)
      if (!canDoWithout(
              [&](std::size_t index) { return !inReach[index] && level_.racks[index].machine == kind; }))
        missed.insert(kind);
    // If no one kind is needed, any of them would do.
    return missed.empty() ? stranded : missed;
  }

  /// A rack out of reach may be a decoy, or decoration.
  void checkRacks() {
    const std::vector<bool> inReach = racksInReach(level_, prospect_.opened);
    const std::set<MachineKind> missed = kindsMissed(inReach);
    for (const bool needed : {true, false})
      for (std::size_t index = 0; index < inReach.size(); ++index) {
        const Rack& rack = level_.racks[index];
        if (inReach[index] || missed.contains(rack.machine) != needed) continue;
        report(level_.places.racks[index],
               fmt::format("the {} rack at {} cannot be reached from the start at {}{}; leave a way to walk "
                           "to it",
                           machineId(rack.machine), tileText(rack.at), tileText(level_.start),
                           needed ? ", and the orders need it" : ""),
               {rack.at}, needed ? Severity::Error : Severity::Warning);
      }
  }

  void checkMedalTimes(const Supply& supply) {
    const Medals& medals = *level_.medals;
    std::vector<std::int64_t> wanted(level_.catalog->items().size());
    std::int64_t clock = prospect_.addedTime;
    for (const Order& order : level_.orders) {
      clock += order.time;
      for (const ItemCount& line : order.lines) wanted[line.item] += line.count;
    }
    if (medals.silver > clock) {
      const bool gold = medals.gold > clock;
      problems_.push_back(medalWarning(
          level_,
          fmt::format("{} is beyond the clock, which runs out at {}, so every win earns {}; "
                      "give a shorter time",
                      medalText(gold, medals), secondsText(clock), gold ? "gold" : "silver or gold")));
    }
    // With a solution, its par says more.
    if (!level_.solution.empty() || hasErrors(problems_) || !supply.shortage(wanted, medals.gold)) return;
    const bool gold = !supply.shortage(wanted, medals.silver);
    problems_.push_back(medalWarning(
        level_, fmt::format("{} cannot be earned, as the sources do not give enough by then; allow more time",
                            medalText(gold, medals))));
  }

  /// Whether everything that is ordered can be made.
  bool checkProducts(const Supply& supply) {
    std::set<ItemId> accepted;
    for (const OuttakePlan& outtake : level_.floor.outtakes) {
      accepted.insert(outtake.accepts.begin(), outtake.accepts.end());
      if (outtake.accepts.empty()) accepted.insert(noItem);
    }
    bool allMade = true;
    for (std::size_t order = 0; order < level_.orders.size(); ++order)
      for (std::size_t line = 0; line < level_.orders[order].lines.size() && !full(); ++line) {
        const ItemId item = level_.orders[order].lines[line].item;
        const TextPlace place = level_.places.orderLines[order][line];
        allMade = allMade && supply.canMake(item);
        if (!supply.canMake(item))
          report(place, fmt::format("nothing here can make {}: {}", idOf(item), supply.whyNot(item)));
        else if (!accepted.contains(item) && !accepted.contains(noItem) && !supply.launches(item))
          report(place, fmt::format("no outtake accepts {}; add an <outtake> that does", idOf(item)));
      }
    return allMade;
  }

  /// The effect that ends a supply, of that item if there is one, if all would be well without such effects.
  const Effect* endOfSupply(ItemId item, const std::vector<std::int64_t>& wanted, std::int64_t ticks) const {
    const Effect* culprit = nullptr;
    for (const IntakeSpell& spell : prospect_.spells)
      if (spell.until < ticks && (culprit == nullptr || std::ranges::count(spell.plan.items, item) > 0))
        culprit = spell.endedBy;
    if (culprit == nullptr) return nullptr;
    const Prospect kinder = prospect_.unbroken();
    return Supply(level_, kinder.racks, kinder.spells).shortage(wanted, ticks) ? nullptr : culprit;
  }

  /// Time left over carries on, and items can be stockpiled, so each order counts with those before it.
  void checkAmounts(const Supply& supply) {
    std::vector<std::int64_t> wanted(level_.catalog->items().size());
    std::int64_t ticks = prospect_.addedTime;
    for (std::size_t index = 0; index < level_.orders.size(); ++index) {
      for (const ItemCount& line : level_.orders[index].lines) wanted[line.item] += line.count;
      ticks += level_.orders[index].time;
      const auto late = supply.shortage(wanted, ticks);
      if (!late) continue;
      if (const Effect* culprit = endOfSupply(late->item, wanted, ticks))
        return report(
            culprit->place,
            fmt::format("this <{}> makes order {} impossible: it needs {} {}, and at most {} come; let "
                        "the supply last longer, or order less",
                        culprit->kind == Effect::Kind::Close ? "close" : "supply", index + 1, late->needed,
                        idOf(late->item), late->available),
            {*culprit->at});
      const std::string_view subject = index == 0 ? "this order needs" : "the orders up to this one need";
      if (const auto never = supply.shortage(wanted, std::nullopt))
        return report(level_.places.orders[index],
                      fmt::format("too little supply: {} {} {}, and the level gives at most {}; raise an "
                                  "intake's count, or order less",
                                  subject, never->needed, idOf(never->item), never->available));
      return report(
          level_.places.orders[index],
          fmt::format("the deadline cannot be met: {} {} {}, and at the sources' rate at most {} come "
                      "in {} s; allow more time, supply faster, or order less",
                      subject, late->needed, idOf(late->item), late->available,
                      (ticks + ticksPerSecond - 1) / ticksPerSecond));
    }
  }

  void checkSolution() {
    Factory factory(level_.catalog, level_.floor, {}, level_.machines);
    const OrderProgress lastOrder{.index = level_.orders.size()};
    SolutionChecker(factory, lastOrder, [this](std::size_t step, std::string message, TilePos at) {
      report(level_.places.steps[step], std::move(message), {at});
    }).follow(level_.solution);
  }

  const Level& level_;
  const Prospect& prospect_;
  std::vector<Problem> problems_;
  std::array<std::size_t, 2> reported_{}; ///< by severity
};

} // namespace

std::vector<Problem> checkLevel(const Level& level) {
  std::vector<Problem> found;
  const Prospect prospect = checkTriggers(
      level, [&](TextPlace place, std::string message, std::vector<TilePos> tiles, Severity severity) {
        if (found.size() < limits::problems)
          found.push_back(
              {level.source.file, place.line, place.column, std::move(message), std::move(tiles), severity});
      });
  return Checker(level, prospect, std::move(found)).run();
}

std::vector<Problem> checkMedals(const Level& level, Tick par) {
  if (!level.medals || par <= level.medals->gold) return {};
  const std::string medals =
      par <= level.medals->silver
          ? medalText(true, *level.medals) + " is"
          : fmt::format("{} and {} are", medalText(true, *level.medals), medalText(false, *level.medals));
  return {medalWarning(level, fmt::format("{} under par: the solution takes {}; allow more time, or give a "
                                          "faster solution",
                                          medals, secondsText(par)))};
}

} // namespace rush
