#include "game/crew/roster.h"

#include "game/building/errand.h"
#include "game/hands/hands.h"
#include "game/walking/footing.h"

namespace rush {
namespace {

/// Their own start, or else beside somebody who is there, and so never out of reach of the work.
TilePos entranceFor(const ShiftState& state, PlayerId id) {
  const Level& level = *state.level;
  if (state.players.empty()) return level.start;
  const std::size_t starts = level.moreStarts.size() + 1;
  TilePos near = state.playerOrFirst(static_cast<PlayerId>(id % starts)).tile();
  if (starts > 1 && id < starts) {
    const TilePos own = id == 0 ? level.start : level.moreStarts[id - 1];
    if (!solidTiles(state.factory)(own)) near = own;
  }
  const auto vacant = [&](TilePos at) {
    return (at == near || !state.factory.machineAt(at)) &&
           std::ranges::find(state.players, at, &Player::tile) == state.players.end();
  };
  return nearestOnFoot(state.factory, near, vacant).value_or(near);
}

} // namespace

std::optional<PlayerId> placeFor(const ShiftState& state, Role role) {
  const auto standIn = std::ranges::find(state.players, Role::StandIn, &Player::role);
  if (role == Role::Person && standIn != state.players.end()) return standIn->id;
  for (PlayerId id = 0; id < mostPlayers; ++id)
    if (state.playerWith(id) == nullptr) return id;
  return std::nullopt;
}

Player& admit(ShiftState& state, Role role) {
  const PlayerId id = placeFor(state, role).value();
  if (state.playerWith(id) == nullptr) {
    const auto next = std::ranges::upper_bound(state.players, id, {}, &Player::id);
    state.players.emplace(next, id, entranceFor(state, id))->character.makeRoom(state.factory);
  }
  Player& player = *state.playerWith(id);
  handOver(player, role);
  return player;
}

void dismiss(ShiftState& state, Player& player) {
  state.emit(player, {.kind = Event::Kind::Left, .at = player.tile()});
  if (state.players.size() <= state.level->leastCrew) return handOver(player, Role::StandIn);
  if (player.slot.home || state.rules.unlimitedStock) state.stock.putBack(player.slot);
  if (!player.slot.bare()) leaveNear(state, letGo(player), player.tile());
  state.leavers.busy = std::max(state.leavers.busy, player.busy);
  state.leavers.walked += player.character.walked();
  state.players.erase(std::ranges::find(state.players, player.id, &Player::id));
}

void handOver(Player& player, Role role) {
  player.role = role;
  player.character.steer({});
  player.laying.reset();
  player.call.reset();
  dropErrand(player);
}

} // namespace rush
