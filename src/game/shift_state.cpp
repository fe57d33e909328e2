#include "game/shift_state.h"

#include "game/hands/hands.h"
#include "game/walking/footing.h"

namespace rush {
namespace {

std::vector<TilePos> loosePropTiles(const Level& level) {
  std::vector<TilePos> tiles;
  for (const Prop& prop : level.props)
    if (prop.loose) tiles.push_back(prop.at);
  return tiles;
}

} // namespace

ShiftState::ShiftState(std::shared_ptr<const Level> played, Factory built, bool relaxed)
    : level(std::move(played)), rules(ShiftRules::of(*level, relaxed)), factory(std::move(built)),
      stock(level->racks, rules.unlimitedStock), tutorial(*level),
      props(loosePropTiles(*level),
            {solidTiles(factory), [this](TilePos at) { return beltMoveAt(factory, at); }}) {
  // Joining must not take the ground from under a player who is acting.
  players.reserve(mostPlayers);
  if (rules.earnings || !level->script.events.empty()) factory.expectEvents(rules.earnings);
}

void ShiftState::emit(Event event) {
  event.tick = factory.ticks();
  tutorial.note(event, factory.orderProgress().index);
  events.add(std::move(event));
}

void ShiftState::emit(const Player& cause, Event event) {
  event.player = cause.id;
  emit(std::move(event));
}

void ShiftState::noteForTutorial(const Player& player, Hint::Goal goal) {
  const Slot& slot = player.slot;
  tutorial.note(goal, slot.empty() ? std::nullopt : std::optional(slot.kind), factory.orderProgress().index);
}

void ShiftState::gesture(Player& player, Doing doing, Tick length) const {
  player.gesture = doing;
  player.gestureEnd = factory.ticks() + length;
}

Player* ShiftState::playerWith(PlayerId id) {
  const auto found = std::ranges::find(players, id, &Player::id);
  return found == players.end() ? nullptr : &*found;
}

const Player* ShiftState::playerWith(PlayerId id) const {
  const auto found = std::ranges::find(players, id, &Player::id);
  return found == players.end() ? nullptr : &*found;
}

const Player& ShiftState::playerOrFirst(PlayerId id) const {
  const auto found = std::ranges::find(players, id, &Player::id);
  return found == players.end() ? players.front() : *found;
}

void ShiftState::startClock() {
  largestCrew = crewSize();
  if (phase != Phase::Plan) return;
  phase = Phase::Building;
  emit({.kind = Event::Kind::ClockStarted, .at = players.front().tile()});
}

void ShiftState::layoutChanged() {
  ++changes;
  for (Player& player : players) player.character.makeRoom(factory);
  moveParcelsAside(*this);
  props.disturb();
}

Event eventAbout(Event::Kind kind, TilePos at, const Slot& load) {
  return {.kind = kind, .at = at, .machine = {load.kind, at}, .item = load.cargo};
}

} // namespace rush
