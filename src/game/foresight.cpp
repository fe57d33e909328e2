#include "game/foresight.h"

#include "game/footing.h"
#include "game/route.h"
#include "game/shift_state.h"

#include <map>

namespace rush {
namespace {

/// Enough to walk round any machine that stands in the open.
constexpr std::size_t tilesNearby = 200;

/// Thinks through the rest of a solution from one side of a new machine. It is hopeful: later machines
/// close no way, since each gets its own choice of side.
class Rehearsal {
public:
  Rehearsal(const Shift& shift, const Placement& machine, TilePos side)
      : factory_(shift.factory()), inventory_(shift.inventory()), side_(side), region_({}, {}) {
    machine.forEachTile([&](TilePos tile) { solid_[tile] = true; });
    note(machine);
    explore();
  }

  const Region& region() const { return region_; }

  /// How many get done before the first that cannot be.
  std::size_t stepsDone(std::span<const SolutionStep> steps) {
    const auto failed =
        std::find_if(steps.begin(), steps.end(), [this](const SolutionStep& step) { return !tryStep(step); });
    return static_cast<std::size_t>(failed - steps.begin());
  }

private:
  void explore() {
    const TileTest solidNow = solidTiles(factory_);
    region_ = Region({&side_, 1}, [&](TilePos at) {
      const auto changed = solid_.find(at);
      return changed == solid_.end() ? solidNow(at) : changed->second;
    });
  }

  void note(const Placement& machine) {
    machine.forEachTile([&](TilePos tile) { machines_[tile] = machine; });
    if (inventory_.holds(machine)) inventory_.spend();
  }

  bool reaches(TilePos target) const {
    bool found = false;
    TileRect::around(target, factory_.catalog().rates().reach).forEach([&](TilePos at) {
      found = found || (region_.contains(at) && canReach(factory_, middleOf(at), target));
    });
    return found;
  }

  std::optional<Placement> machineAt(TilePos at) const {
    const auto changed = machines_.find(at);
    return changed == machines_.end() ? factory_.machineAt(at) : changed->second;
  }

  bool tryBuilding(const Placement& machine) {
    if (!reaches(machine.at) || !reaches(machine.exit())) return false;
    if (const std::optional<Placement> standing = machineAt(machine.at);
        standing && standing->kind == machine.kind)
      return true;
    for (const Rack& rack : inventory_.racks())
      if (!inventory_.holds(machine) && rack.count > 0 && inventory_.supplies(rack, machine) &&
          reaches(rack.at))
        inventory_.take(rack.at);
    if (!inventory_.holds(machine)) return false;
    note(machine);
    return true;
  }

  bool tryLifting(TilePos at) {
    const std::optional<Placement> machine = machineAt(at);
    if (!machine || !reaches(at)) return false;
    inventory_.receive(*machine);
    machine->forEachTile([&](TilePos tile) {
      machines_[tile].reset();
      solid_[tile] = false;
    });
    if (!isBelt(machine->kind)) explore();
    return true;
  }

  bool tryStep(const SolutionStep& step) {
    switch (step.kind) {
    case SolutionStep::Kind::Place:
      return std::all_of(step.machines.begin(), step.machines.end(),
                         [this](const Placement& one) { return tryBuilding(one); });
    case SolutionStep::Kind::Lift: return tryLifting(step.at);
    case SolutionStep::Kind::Sweep: return reaches(step.at);
    case SolutionStep::Kind::Wait: break;
    }
    return true;
  }

  const Factory& factory_;
  Inventory inventory_;
  TilePos side_;
  Region region_;
  std::map<TilePos, bool> solid_;
  std::map<TilePos, std::optional<Placement>> machines_;
};

} // namespace

std::optional<TilePos> sideToBuildFrom(const Shift& shift, std::size_t step, const Placement& machine) {
  const TileTest solidNow = solidTiles(shift.factory());
  const Point from = shift.state().character.position();
  std::vector<TilePos> places = placesToStand(shift.factory(), machine.exit(), machine);
  if (places.empty()) return std::nullopt;
  const Region nearby(
      {places.data(), 1}, [&](TilePos at) { return blocks(machine, at) || solidNow(at); }, tilesNearby);
  if (std::all_of(places.begin(), places.end(), [&](TilePos at) { return nearby.contains(at); }))
    return std::nullopt;

  // Sides are tried nearest first, so a tie costs no extra walking.
  std::optional<TilePos> best;
  std::size_t mostSteps = 0;
  for (int sides = 0;; ++sides) {
    const std::optional<std::vector<Point>> route = findRoute(from, places, solidNow);
    if (!route) return sides > 1 ? best : std::nullopt;
    const TilePos side = tileOf(route->back());
    Rehearsal rehearsal(shift, machine, side);
    std::erase_if(places, [&](TilePos at) { return rehearsal.region().contains(at); });
    const std::size_t steps = rehearsal.stepsDone(std::span(shift.level().solution).subspan(step + 1));
    if (!best || steps > mostSteps) best = side;
    mostSteps = std::max(mostSteps, steps);
  }
}

} // namespace rush
