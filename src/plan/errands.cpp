#include "plan/errands.h"

#include "game/events/breakdowns.h"
#include "game/hands/throwing.h"
#include "game/walking/footing.h"
#include "game/walking/route.h"

namespace rush {
namespace {

/// Whether mates are on their way to do all that there is to do on that tile.
bool isSpokenFor(const Shift& shift, const Player& player, TilePos at, int loads) {
  const auto goesThere = [&](const Player& mate) {
    return mate.id != player.id && mate.errand && mate.errand->action.at == at &&
           mate.errand->action.verb != Action::Verb::WalkTo &&
           mate.errand->action.verb != Action::Verb::Build;
  };
  return std::ranges::count_if(shift.players(), goesThere) >= loads;
}

} // namespace

std::optional<TilePos> nearestOf(const Shift& shift, const Player& player, std::span<const TilePos> tiles) {
  const auto route = findRoute(player.character.position(), tiles, solidTiles(shift.factory()));
  return route ? std::optional(tileOf(route->back())) : std::nullopt;
}

bool canGetTo(const Shift& shift, const Player& player, TilePos at) {
  return canReach(shift.factory(), player.character.position(), at) ||
         nearestOf(shift, player, placesToStand(shift.factory(), at));
}

std::optional<TilePos> placeToThrowFrom(const Shift& shift, const Player& player, TilePos to) {
  const TileTest solid = solidTiles(shift.factory());
  std::vector<TilePos> places;
  TileRect::around(to, throwRange).forEach([&](TilePos at) {
    if (at != to && !solid(at) && canThrowTo(shift.factory(), middleOf(at), to)) places.push_back(at);
  });
  return nearestOf(shift, player, places);
}

std::optional<TilePos> breakdownFor(const Shift& shift, const Player& player) {
  return nearestBreakdown(shift.factory(), player.character.position(),
                          [&](TilePos at) { return isSpokenFor(shift, player, at, 1); });
}

std::optional<Action> fetching(const Shift& shift, const Player& player, const Placement& machine) {
  const Point from = player.character.position();
  std::optional<Action> best;
  double shortest = std::numeric_limits<double>::max();
  const auto consider = [&](const Action& action) {
    const auto route =
        findRoute(from, placesToStand(shift.factory(), action.at), solidTiles(shift.factory()));
    if (!route) return;
    const double trip = routeLength(from, *route) + lengthOf(middleOf(machine.at) - route->back());
    if (trip < shortest) best = action.by(player.id);
    shortest = std::min(trip, shortest);
  };
  for (const Rack& rack : shift.stock().racks()) {
    if (rack.count == 0 || !supplies(rack, machine)) continue;
    const int loads = isBelt(rack.machine) ? 1 : (rack.count - 1) / rack.stack + 1;
    if (!isSpokenFor(shift, player, rack.at, loads)) consider(Action::take(rack.at));
  }
  for (const auto& [at, parcel] : shift.parcels().lying)
    if (at != machine.at && shift.stock().holds(parcel.load, machine) && !isSpokenFor(shift, player, at, 1))
      consider(Action::pickUp(at, machine.kind));
  return best;
}

bool hasAtHand(const Shift& shift, const Player& player, const Placement& machine) {
  return shift.rules().unlimitedStock || shift.stock().holds(player.slot, machine);
}

} // namespace rush
