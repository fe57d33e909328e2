#include "game/shift.h"

#include "game/building/errand.h"
#include "game/pilot.h"

namespace rush {
namespace {

constexpr std::int64_t billion = 1'000'000'000;
constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);

void movePlayer(ShiftState& state, Player& player) {
  Character& character = player.character;
  const Tick now = state.factory.ticks();
  const bool onErrand = player.errand.has_value();
  const Point deflection =
      character.tick(state.factory, player.laying.has_value(),
                     state.pilot ? state.pilot->deflection(now, player.id) : std::nullopt);
  if (deflection != Point{} && state.recording && !state.over())
    state.recording->deflections.push_back({now, player.id, deflection});
  extendRun(state, player);
  pursueErrand(state, player);
  if (onErrand || character.walking() || now < player.gestureEnd) ++player.busy;
}

void shoveProps(ShiftState& state) {
  const Player& player = state.players.front();
  const Character& character = player.character;
  if (const std::optional<TilePos> at = state.props.tick(character.previousPosition(), character.position()))
    state.emit(player, {.kind = Event::Kind::Bumped, .at = *at});
}

} // namespace

Shift::Shift(std::shared_ptr<const Level> level, bool relaxed) {
  Factory factory(level->catalog, level->floor, level->orders, level->machines);
  state_ = std::make_unique<ShiftState>(std::move(level), std::move(factory), relaxed);
  state_->production.sample(state_->factory);
  state_->addPlayer();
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
  if (pilot) {
    state.pilotActing = true;
    pilot->act(*this);
    state.pilotActing = false;
  }
  for (const Player& player : state.players)
    if (player.character.steering() != Point{}) state.startClock();
  if (state.phase == Phase::Plan || state.factory.ticks() == lastTick) return;

  for (Player& player : state.players) movePlayer(state, player);
  shoveProps(state);
  const std::size_t orderBefore = state.factory.orderProgress().index;
  state.deliveries.prepare(state.factory, player().tile());
  state.factory.tick();
  state.deliveries.report(state.factory, state.events);
  const bool onTheSecond = state.factory.ticks() % ticksPerSecond == 0;
  if (onTheSecond) state.production.sample(state.factory);
  if (!underWay) return;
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
  else if (pose.doing == Doing::Standing && factory().ticks() < posing.gestureEnd)
    pose.doing = posing.gesture;
  if (!posing.slot.empty() && !over()) pose.carries = posing.slot.kind;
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
const Stock& Shift::stock() const { return state_->stock; }
const Sketch& Shift::sketch() const { return state_->sketch; }
const Bystanders& Shift::bystanders() const { return state_->bystanders; }
const Pilot* Shift::pilot() const { return state_->pilot.get(); }
bool Shift::assisted() const { return state_->assisted; }
const EventLog& Shift::events() const { return state_->events; }
const ProductionHistory& Shift::production() const { return state_->production; }
std::uint64_t Shift::changes() const { return state_->changes; }
const Recording* Shift::recording() const { return state_->recording ? &*state_->recording : nullptr; }

} // namespace rush
