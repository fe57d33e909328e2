#include "level/check.h"

#include "level/limits.h"
#include "level/supply.h"
#include "level/values.h"
#include "sim/factory.h"

#include <fmt/format.h>

#include <set>

namespace rush {
namespace {

class Checker {
public:
  explicit Checker(const Level& level) : level_(level), problems_(level.warnings) {}

  std::vector<Problem> run() {
    if (!level_.racks.empty()) checkRacks();
    if (!level_.orders.empty()) {
      const Supply supply(level_);
      if (checkProducts(supply)) checkAmounts(supply);
    }
    if (!level_.solution.empty()) checkSolution();
    sortProblems(problems_);
    return std::move(problems_);
  }

private:
  enum class Tile : std::uint8_t { Open, Walked, Blocked, Wall };

  bool full() const { return problems_.size() >= level_.warnings.size() + limits::problems; }
  void report(TextPlace place, std::string message, std::vector<TilePos> tiles = {}) {
    if (!full())
      problems_.push_back(
          {level_.source.file, place.line, place.column, std::move(message), std::move(tiles)});
  }
  const std::string& idOf(ItemId item) const { return level_.catalog->item(item).id; }

  /// Spreads from a tile to its four neighbours, for as long as `enter` takes them.
  template <class Enter>
  static void flood(TilePos from, TileRect area, Enter enter) {
    std::vector<TilePos> open{from};
    while (!open.empty()) {
      const TilePos at = open.back();
      open.pop_back();
      for (const Facing facing : allFacings)
        if (const TilePos next = step(at, facing); area.contains(next) && enter(next)) open.push_back(next);
    }
  }

  void checkRacks() {
    const FloorPlan& floor = level_.floor;
    const TileRect bounds{{0, 0}, {floor.width - 1, floor.height - 1}};
    std::vector<Tile> tiles(static_cast<std::size_t>(floor.width) * floor.height);
    const auto tile = [&](TilePos at) -> Tile& { return tiles[at.y * floor.width + at.x]; };
    for (const SolidTile& solid : floor.solids)
      tile(solid.at) = solid.ground == Ground::Wall ? Tile::Wall : Tile::Blocked;
    // Any other machine can be lifted out of the way.
    for (const Placement& machine : level_.machines)
      if (machine.fixed && !isConveyor(machine.kind))
        machine.forEachTile([&](TilePos at) { tile(at) = Tile::Blocked; });
    tile(level_.start) = Tile::Walked;
    flood(level_.start, bounds, [&](TilePos at) {
      if (tile(at) != Tile::Open) return false;
      tile(at) = Tile::Walked;
      return true;
    });

    for (std::size_t index = 0; index < level_.racks.size(); ++index) {
      const Rack& rack = level_.racks[index];
      bool reached = false;
      std::set<TilePos> seen;
      flood(rack.at, TileRect::around(rack.at, level_.catalog->rates().reach).clippedTo(bounds),
            [&](TilePos at) {
              reached = reached || tile(at) == Tile::Walked;
              return !reached && tile(at) != Tile::Wall && seen.insert(at).second;
            });
      if (!reached)
        report(
            level_.places.racks[index],
            fmt::format("the {} rack at {} cannot be reached from the start at {}; leave a way to walk to it",
                        machineId(rack.machine), tileText(rack.at), tileText(level_.start)),
            {rack.at});
    }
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

  /// Time left over carries on, and items can be stockpiled, so each order counts with those before it.
  void checkAmounts(const Supply& supply) {
    std::vector<std::int64_t> wanted(level_.catalog->items().size());
    std::int64_t ticks = 0;
    for (std::size_t index = 0; index < level_.orders.size(); ++index) {
      for (const ItemCount& line : level_.orders[index].lines) wanted[line.item] += line.count;
      ticks += level_.orders[index].time;
      const auto late = supply.shortage(wanted, ticks);
      if (!late) continue;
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

  static std::string_view describe(Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::Solid: return "a wall, rack or prop is there; move it to a free tile";
    case Obstacle::Door: return "only a belt can be built on a door; move it to a free tile";
    case Obstacle::Occupied: return "another machine is there by then; move it, or <lift> that one first";
    case Obstacle::Fixed: return "a fixed machine is there; move it to a free tile";
    case Obstacle::Worker: return "a worker with another job is there; move it to a free tile";
    case Obstacle::NoDeposit: return "there is no deposit there; move it onto one";
    default: return "it does not fit there; move it";
    }
  }

  void checkPlacing(Factory& factory, const SolutionStep& step, TextPlace place) {
    for (const Placement& machine : step.machines) {
      const Obstacle obstacle = factory.obstacleTo(machine);
      const auto standing = factory.machineAt(machine.at);
      const bool alreadyThere =
          standing && standing->kind == machine.kind && standing->facing == machine.facing;
      if (obstacle == Obstacle::None || (isBelt(machine.kind) && alreadyThere)) continue;
      report(place,
             fmt::format("the solution cannot place its {} at {}: {}", machineId(machine.kind),
                         tileText(machine.at), describe(obstacle)),
             {machine.at});
      break;
    }
    factory.place(step.machines);
  }

  void checkSolution() {
    Factory factory(level_.catalog, level_.floor, {}, level_.machines);
    for (std::size_t index = 0; index < level_.solution.size() && !full(); ++index) {
      const SolutionStep& step = level_.solution[index];
      const TextPlace place = level_.places.steps[index];
      if (step.kind == SolutionStep::Kind::Place) checkPlacing(factory, step, place);
      if (step.kind != SolutionStep::Kind::Lift) continue;
      const auto standing = factory.machineAt(step.at);
      if (standing && !standing->fixed && standing->kind != MachineKind::Worker)
        factory.remove(step.at);
      else
        report(place,
               fmt::format("the solution cannot lift at {}: {}; name the tile of a machine that can be moved",
                           tileText(step.at),
                           standing ? "what is there is fixed" : "no machine is there by then"),
               {step.at});
    }
  }

  const Level& level_;
  std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> checkLevel(const Level& level) { return Checker(level).run(); }

} // namespace rush
