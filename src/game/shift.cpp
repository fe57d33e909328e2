#include "game/shift.h"

#include "game/building/errand.h"
#include "game/crew/antics.h"
#include "game/crew/elbow_room.h"
#include "game/crew/roster.h"
#include "game/events/firing.h"
#include "game/events/traffic.h"
#include "game/hands/throwing.h"
#include "game/pilot.h"

namespace rush {
namespace {

constexpr std::int64_t billion = 1'000'000'000;
constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);

void movePlayer(ShiftState& state, Player& player) {
  Character& character = player.character;
  const Tick now = state.factory.ticks();
  const bool onErrand = player.errand.has_value();
  if (carriesRobot(player)) character.cutDashShort();
  if (player.call && now >= player.call->until) player.call.reset();
  const Point deflection =
      character.tick(state.factory, player.laying.has_value(),
                     state.pilot ? state.pilot->deflection(now, player.id) : std::nullopt,
                     state.pilot && state.pilot->walksExactly());
  if (deflection != Point{} && state.recording && !state.over())
    state.recording->deflections.push_back({now, player.id, deflection});
  yieldToTraffic(state, player);
  extendRun(state, player);
  pursueErrand(state, player);
  if (onErrand && !player.errand) player.errandEnd = now + 1;
  if (onErrand || character.walking() || now < player.gestureEnd) ++player.busy;
}

void shoveProps(ShiftState& state) {
  if (state.props.size() == 0) return;
  std::vector<LooseProps::Stride> strides;
  strides.reserve(state.players.size());
  for (const Player& player : state.players)
    strides.push_back({player.character.previousPosition(), player.character.position()});
  if (const std::optional<LooseProps::Bump> bump = state.props.tick(strides))
    state.emit(state.players[bump->stride], {.kind = Event::Kind::Bumped, .at = bump->at});
}

} // namespace

Shift::Shift(std::shared_ptr<const Level> level, bool relaxed) {
  Factory factory(level->catalog, level->floor, level->orders, level->machines);
  state_ = std::make_unique<ShiftState>(std::move(level), std::move(factory), relaxed);
  state_->production.sample(state_->factory);
  admit(*state_, Role::Person);
  while (players().size() < state_->level->leastCrew) admit(*state_, Role::StandIn);
  if (rules().ends)
    state_->recording = Recording{};
  else
    state_->phase = Phase::Building;
}

Shift::~Shift() = default;

void Shift::advance(std::chrono::nanoseconds realTime) {
  ShiftState& state = *state_;
  if (state.paused) return;
  state.tickBillionths += std::clamp(realTime, {}, longestFrame).count() * ticksPerSecond * state.speed;
  for (; state.tickBillionths >= billion; state.tickBillionths -= billion) tick();
}

float Shift::tickFraction() const {
  return phase() == Phase::Plan ? 0 : static_cast<float>(state_->tickBillionths) / billion;
}

void Shift::tick() {
  ShiftState& state = *state_;
  const bool underWay = !over();
  const std::shared_ptr<Pilot> pilot = underWay ? state.pilot : nullptr;
  if (const std::shared_ptr<Pilot> acting = pilot || !underWay ? pilot : state.robots) {
    state.pilotActing = true;
    acting->act(*this);
    state.pilotActing = false;
  }
  for (const Player& player : state.players)
    if (player.character.steering() != Point{}) state.startClock();
  if (state.phase == Phase::Plan || state.factory.ticks() == lastTick) return;

  if (state.factory.ticks() == 0) runEvents(state);
  if (underWay) state.largestCrew = state.crewSize();
  bumpPlayers(state);
  for (Player& player : state.players) movePlayer(state, player);
  landFlights(state);
  shoveProps(state);
  const std::size_t orderBefore = state.factory.orderProgress().index;
  state.deliveries.prepare(state.factory, player().tile());
  state.factory.tick();
  state.deliveries.report(state.factory, state.events);
  const bool onTheSecond = state.factory.ticks() % ticksPerSecond == 0;
  if (onTheSecond) state.production.sample(state.factory);
  if (!underWay) return;
  runEvents(state);
  if (rules().ends) judgeOrders(state, orderBefore);
  if (state.recording && (onTheSecond || over()))
    state.recording->checks.push_back({state.factory.ticks(), checksum()});
  if (pilot) pilot->review(*this);
}

CharacterPose Shift::poseOf(PlayerId id, float tickFraction) const {
  const Player& posing = player(id);
  CharacterPose pose = posing.character.pose(factory(), tickFraction);
  if (over())
    pose.doing = phase() == Phase::Won ? Doing::Cheering : Doing::Slumping;
  else if ((pose.doing == Doing::Standing || isBrisk(posing.gesture)) &&
           factory().ticks() < posing.gestureEnd)
    pose.doing = posing.gesture;
  if (!posing.slot.empty() && !over()) pose.carries = posing.slot.kind;
  if (!over()) pose.cargo = posing.slot.cargo;
  pose.player = posing.id;
  pose.robot = posing.isRobot();
  return pose;
}

std::vector<PropPose> Shift::loosePropPoses() const {
  std::vector<PropPose> poses(state_->props.size());
  for (std::size_t prop = 0; prop < poses.size(); ++prop)
    poses[prop] = state_->props.pose(prop, tickFraction());
  return poses;
}

const Hint* Shift::hint(PlayerId id) const { return state_->tutorial.current(*this, player(id)); }

const Level& Shift::level() const { return *state_->level; }
const std::shared_ptr<const Level>& Shift::sharedLevel() const { return state_->level; }
const ShiftRules& Shift::rules() const { return state_->rules; }
const Factory& Shift::factory() const { return state_->factory; }
bool Shift::paused() const { return state_->paused; }
int Shift::speed() const { return state_->speed; }
Phase Shift::phase() const { return state_->phase; }
std::span<const Player> Shift::players() const { return state_->players; }
bool Shift::hasPlayer(PlayerId id) const { return state_->playerWith(id) != nullptr; }
const Player& Shift::player(PlayerId id) const { return state_->playerOrFirst(id); }
std::optional<PlayerId> Shift::nextToJoin() const { return placeFor(*state_, Role::Person); }
std::size_t Shift::crewSize() const { return state_->crewSize(); }
const Parcels& Shift::parcels() const { return state_->parcels; }
const Stock& Shift::stock() const { return state_->stock; }
const Sketch& Shift::sketch() const { return state_->sketch; }
const Pilot* Shift::pilot() const { return state_->pilot.get(); }
bool Shift::assisted() const { return state_->assisted; }
const Happenings& Shift::happenings() const { return state_->happenings; }
const EventLog& Shift::events() const { return state_->events; }
const ProductionHistory& Shift::production() const { return state_->production; }
std::uint64_t Shift::changes() const { return state_->changes; }
const Recording* Shift::recording() const { return state_->recording ? &*state_->recording : nullptr; }

} // namespace rush
