#include "plan/foresight.h"

#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "level/solution.h"

#include <map>

namespace rush {
namespace {

/// Enough to walk round any machine that stands in the open.
constexpr std::size_t tilesNearby = 200;

/// Whether the places are all on one side of whatever stands among them.
bool joinedNearby(std::span<const TilePos> places, const TileTest& solid) {
  const Region nearby(places.first(1), solid, tilesNearby);
  return std::all_of(places.begin(), places.end(), [&](TilePos at) { return nearby.contains(at); });
}

/// Thinks through the rest of a solution from one side of a new machine. Each later machine gets its own
/// choice of side, so this follows every tile on which the character could be by then.
class Rehearsal : public SolutionFollower {
public:
  Rehearsal(const Shift& shift, const Player& player, const Placement& machine, TilePos side)
      : factory_(shift.factory()), stock_(shift.stock()), slot_(player.slot), region_({}, {}) {
    note(machine);
    region_ = Region({&side, 1}, solid());
  }

  const Region& region() const { return region_; }

private:
  TileTest solid() const {
    return [this, solidNow = solidTiles(factory_)](TilePos at) {
      const auto changed = machines_.find(at);
      return changed == machines_.end() ? solidNow(at) : changed->second && blocks(*changed->second, at);
    };
  }

  void note(const Placement& machine) {
    machine.forEachTile([&](TilePos tile) { machines_[tile] = machine; });
    if (stock_.holds(slot_, machine)) stock_.spend(slot_);
  }

  std::vector<TilePos> placesNear(TilePos target) const {
    const TileTest taken = solid();
    std::vector<TilePos> places;
    TileRect::around(target, factory_.catalog().rates().reach).forEach([&](TilePos at) {
      if (region_.contains(at) && !taken(at) && canReach(factory_, middleOf(at), target))
        places.push_back(at);
    });
    return places;
  }

  /// Rules out the sides from which the target is out of reach. `mayCut` follows a change to the floor.
  bool goTo(TilePos target, bool mayCut = false) {
    const std::vector<TilePos> places = placesNear(target);
    if (places.empty()) return false;
    if (!severalSides_ && !mayCut) return true;
    const bool cut = !joinedNearby(places, solid());
    if (cut || severalSides_) region_ = Region(places, solid());
    severalSides_ = cut;
    return true;
  }

  std::optional<Placement> machineAt(TilePos at) const {
    const auto changed = machines_.find(at);
    return changed == machines_.end() ? factory_.machineAt(at) : changed->second;
  }

  bool tryBuilding(const Placement& machine) {
    if (const std::optional<Placement> standing = machineAt(machine.at);
        standing && standing->kind == machine.kind)
      return goTo(machine.at);
    for (const Rack& rack : stock_.racks())
      if (!stock_.holds(slot_, machine) && rack.count > 0 && supplies(rack, machine) && goTo(rack.at))
        stock_.take(slot_, rack.at);
    if (!stock_.holds(slot_, machine) || !goTo(machine.at)) return false;
    note(machine);
    return goTo(machine.exit(), !isBelt(machine.kind));
  }

  bool lift(TilePos at) override {
    const std::optional<Placement> machine = machineAt(at);
    const std::vector<TilePos> places = placesNear(at);
    if (!machine || places.empty()) return false;
    stock_.receive(slot_, *machine);
    machine->forEachTile([&](TilePos tile) { machines_[tile].reset(); });
    if (severalSides_ || !isBelt(machine->kind)) region_ = Region(places, solid());
    return true;
  }

  bool place(std::span<const Placement> machines) override {
    return std::ranges::all_of(machines, [this](const Placement& one) { return tryBuilding(one); });
  }
  bool sweep(TilePos at) override { return goTo(at); }
  bool flip(TilePos at, Way /*way*/) override { return goTo(at); }
  bool waitFor(std::size_t /*order*/) override { return true; }
  bool mend(TilePos at) override { return goTo(at); }
  bool walk(TilePos to) override { return goTo(to); }

  const Factory& factory_;
  Stock stock_;
  Slot slot_;
  Region region_;
  bool severalSides_ = false;
  std::map<TilePos, std::optional<Placement>> machines_;
};

} // namespace

std::optional<TilePos> sideToBuildFrom(const Shift& shift, const Player& player, std::size_t step,
                                       const Placement& machine) {
  const TileTest solidNow = solidTiles(shift.factory());
  const Point from = player.character.position();
  std::vector<TilePos> places = placesToStand(shift.factory(), machine.exit(), machine);
  if (places.empty() || joinedNearby(places, [&](TilePos at) { return blocks(machine, at) || solidNow(at); }))
    return std::nullopt;

  // Sides are tried nearest first, so a tie costs no extra walking.
  std::optional<TilePos> best;
  std::size_t mostSteps = 0;
  for (int sides = 0;; ++sides) {
    const std::optional<std::vector<Point>> route = findRoute(from, places, solidNow);
    if (!route) return sides > 1 ? best : std::nullopt;
    const TilePos side = tileOf(route->back());
    Rehearsal rehearsal(shift, player, machine, side);
    std::erase_if(places, [&](TilePos at) { return rehearsal.region().contains(at); });
    rehearsal.follow(std::span(shift.level().solution).subspan(step + 1));
    const std::size_t steps = rehearsal.step();
    if (!best || steps > mostSteps) best = side;
    mostSteps = std::max(mostSteps, steps);
  }
}

} // namespace rush
