#include "game/crew/antics.h"

#include "base/translate.h"
#include "game/reports/words.h"

namespace rush {

bool carriesRobot(const Player& player) {
  return !player.slot.empty() && (isLineRobot(player.slot.kind) || player.slot.kind == MachineKind::Combiner);
}

Ruling judgeDashing(const ShiftState& state, const Player& player) {
  if (carriesRobot(player))
    return unless({},
                  trf("the {} is too heavy to dash with", machineText(player.slot.kind, state.catalog())));
  return unless({}, player.character.canDash() ? "" : tr("catch your breath first"));
}

void dash(ShiftState& state, Player& player) {
  player.character.dash();
  state.gesture(player, Doing::Dashing, 24);
  state.emit(player, {.kind = Event::Kind::Dashed, .at = player.tile()});
}

void kick(ShiftState& state, Player& player) {
  state.gesture(player, Doing::Kicking, 24);
  const std::optional<TilePos> hit = state.props.kick(player.character.position(), player.character.way());
  state.emit(player, {.kind = Event::Kind::Kicked, .at = player.tile()});
  if (hit) state.emit(player, {.kind = Event::Kind::Bumped, .at = *hit});
}

void callMate(ShiftState& state, Player& player, TilePos to) {
  constexpr Tick patience = 30 * ticksPerSecond;
  state.gesture(player, to == player.tile() ? Doing::Waving : Doing::Pointing, 54);
  player.character.lookAt(to);
  state.emit(player, {.kind = Event::Kind::Called, .at = to});

  // A second call goes to a second robot.
  const auto rank = [&](const Player& mate) {
    return std::tuple(!mate.isRobot() || mate.id == player.id, mate.call.has_value(),
                      tilesApart(mate.tile(), to));
  };
  Player& nearest = *std::ranges::min_element(state.players, {}, rank);
  if (nearest.isRobot() && nearest.id != player.id)
    nearest.call = Call{player.id, to, state.factory.ticks() + patience};
}

} // namespace rush
