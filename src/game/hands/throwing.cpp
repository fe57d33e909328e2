#include "game/hands/throwing.h"

#include "base/translate.h"
#include "game/hands/hands.h"
#include "game/reports/words.h"
#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "physics/body.h"

namespace rush {
namespace {

/// A room that is larger than this is taken to have a way in.
constexpr std::size_t largestSealedRoom = 2048;

bool stopsThrows(const Factory& factory, TilePos at) {
  const Ground ground = factory.groundAt(at);
  return isSolid(ground) && !isFurnishing(ground) && !isOutside(ground);
}

/// Whether anybody could walk up to the tile, so that nothing is thrown out of everyone's reach.
bool canBeFetched(const ShiftState& state, TilePos at) {
  const auto anyPlayer = [&](auto test) { return std::ranges::any_of(state.players, test); };
  const TileTest solid = solidTiles(state.factory);
  const std::vector<TilePos> places = placesToStand(state.factory, at);
  for (const std::size_t tiles : {std::size_t{64}, largestSealedRoom}) {
    const Region room(places, solid, tiles);
    if (anyPlayer([&](const Player& player) { return room.contains(player.tile()); })) return true;
    if (room.complete()) return false;
  }
  return anyPlayer([&](const Player& player) {
    const TilePos own = player.tile();
    return !Region({&own, 1}, solid, largestSealedRoom).complete();
  });
}

/// The nearest mate with free hands beside the tile, or null.
const Player* catcherAt(const ShiftState& state, PlayerId thrower, TilePos at) {
  const Player* nearest = nullptr;
  const auto distance = [&](const Player& mate) {
    return lengthOf(mate.character.position() - middleOf(at));
  };
  for (const Player& mate : state.players)
    if (mate.id != thrower && mate.slot.bare() &&
        (!mate.errand || mate.errand->action.verb == Action::Verb::WalkTo) &&
        tilesApart(mate.tile(), at) <= 1 && canThrowTo(state.factory, mate.character.position(), at) &&
        (nearest == nullptr || distance(mate) < distance(*nearest)))
      nearest = &mate;
  return nearest;
}

struct ThrowPath {
  TilePos to;
  TilePos fallback;
};

ThrowPath pathOfThrow(const ShiftState& state, const Player& player, TilePos aim) {
  const TilePos own = player.tile();
  const Slot& load = player.slot;
  const int steps = std::max(tilesApart(own, aim), 1);
  const auto along = [&](int whole, int step) {
    return static_cast<int>((std::int64_t{2} * whole * step + (whole < 0 ? -steps : steps)) / (2 * steps));
  };
  std::optional<TilePos> to;
  for (int step = std::min(steps, throwRange); step > 0; --step) {
    const TilePos at{own.x + along(aim.x - own.x, step), own.y + along(aim.y - own.y, step)};
    if (!canThrowTo(state.factory, player.character.position(), at)) continue;
    if (canLieOn(state, load, at) && canBeFetched(state, at)) return {to.value_or(at), at};
    const bool taken = load.holdsItem() && state.factory.hasUseFor(at, load.cargo);
    if (!to && (taken || catcherAt(state, player.id, at) != nullptr)) to = at;
  }
  return {to.value_or(own), own};
}

void land(ShiftState& state, const Flight& flight) {
  const Slot& load = flight.load;
  // What is aimed into a machine is not snatched by whoever stands next to it.
  const bool takenIn = load.holdsItem() && state.factory.putItem(flight.to, load.cargo);
  if (const Player* catcher = takenIn ? nullptr : catcherAt(state, flight.thrower, flight.to)) {
    Player& mate = *state.playerWith(catcher->id);
    takeHold(mate, load);
    state.gesture(mate, Doing::Catching, 21);
    return state.emit(mate, eventAbout(Event::Kind::Caught, flight.to, load));
  }
  state.emit(
      eventAbout(Event::Kind::Landed, takenIn ? flight.to : leaveNear(state, load, flight.fallback), load));
}

} // namespace

bool canThrowTo(const Factory& factory, Point from, TilePos to) {
  const int east = to.x - tileOf(from).x;
  const int south = to.y - tileOf(from).y;
  const auto high = [&](TilePos at) { return stopsThrows(factory, at); };
  return tilesApart(tileOf(from), to) <= throwRange &&
         east * east + south * south <= throwRange * (throwRange + 1) && !high(to) && inSight(from, to, high);
}

Ruling judgeThrowing(const ShiftState& state, const Player& player, TilePos aim) {
  const Slot& slot = player.slot;
  if (slot.bare()) return unless({}, tr("your hands are empty"));
  if (!slot.empty() && (footprintRadius(slot.kind) > 0 || slot.kind == MachineKind::Tunnel))
    return unless({}, trf("the {} is too big to throw", machineText(slot.kind, state.catalog())));
  Ruling ruling;
  ruling.tiles = {pathOfThrow(state, player, aim).to};
  return ruling;
}

void throwLoad(ShiftState& state, Player& player, TilePos aim) {
  const ThrowPath path = pathOfThrow(state, player, aim);
  const Tick now = state.factory.ticks();
  const Tick length = 16 + 4 * tilesApart(player.tile(), path.to);
  const Slot load = letGo(player);
  state.parcels.flying.push_back(
      {load, player.id, player.character.position(), path.to, path.fallback, now, now + length});
  state.gesture(player, Doing::Throwing, 16);
  player.character.lookAt(path.to);
  state.emit(player, eventAbout(Event::Kind::Threw, player.tile(), load));
}

void landFlights(ShiftState& state) {
  std::vector<Flight>& flying = state.parcels.flying;
  const auto due = [&](const Flight& flight) { return flight.end <= state.factory.ticks() + 1; };
  for (const Flight& flight : flying)
    if (due(flight)) land(state, flight);
  std::erase_if(flying, due);
}

} // namespace rush
