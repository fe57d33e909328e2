#include "game/shift.h"

#include "game/errand.h"
#include "game/translate.h"
#include "game/words.h"
#include "sim/archive.h"

namespace rush {
namespace {

using State = Shift::State;

constexpr std::int64_t billion = 1'000'000'000;
constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);

Medal medalFor(const State& state, Tick time) {
  const std::optional<Medals>& medals = state.level->medals;
  if (state.relaxed || state.sandbox()) return Medal::None;
  if (medals && time <= medals->gold) return Medal::Gold;
  return medals && time <= medals->silver ? Medal::Silver : Medal::Bronze;
}

Result tally(const State& state) {
  const Factory& factory = state.factory;
  const bool won = state.phase == Phase::Won;
  Result result{.time = factory.ticks(), .busy = state.busy, .walked = state.character.walked()};
  for (const Placement& machine : factory.machinesIn(factory.bounds()))
    if (machine.kind != MachineKind::Worker && !machine.fixed) ++result.machines;
  int robotsAtPosts = 0;
  for (const Placement& worker : state.level->machines) {
    if (worker.kind != MachineKind::Worker) continue;
    ++result.workerPosts;
    const std::optional<Placement> present = factory.machineAt(worker.at);
    if (present && present->kind == worker.job) ++robotsAtPosts;
  }
  result.safetyBadge = won && result.workerPosts > 0 && robotsAtPosts == result.workerPosts;
  if (won) result.medal = medalFor(state, result.time);
  return result;
}

void finish(State& state, Loss loss) {
  state.phase = loss == Loss::None ? Phase::Won : Phase::Lost;
  state.loss = loss;
  state.finalProgress = state.factory.orderProgress();
  state.finalResult = tally(state);
  state.speed = 1;
  state.character.steer({});
  state.laying.reset();
  dropErrand(state);
  ++state.changes;
}

void judgeOrders(Shift& shift, std::size_t orderBefore) {
  State& state = shift.state();
  const OrderProgress& progress = state.factory.orderProgress();
  const std::size_t filled = progress.index + (progress.allFilled ? 1 : 0);
  for (std::size_t order = orderBefore; order < filled; ++order)
    state.emit({.kind = Event::Kind::OrderFilled, .at = state.character.tile(), .order = order});
  if (progress.index != orderBefore && state.recording) state.recording->checkpoint = state.factory.ticks();

  const std::optional<std::int64_t>& maxRejects = state.level->orders[progress.index].maxRejects;
  if (maxRejects && progress.rejects > *maxRejects)
    finish(state, Loss::TooManyRejects);
  else if (progress.allFilled)
    finish(state, Loss::None);
  else if (shift.timeLeft() == 0)
    finish(state, Loss::OutOfTime);
  if (!state.over()) return;
  const Event::Kind kind = state.phase == Phase::Won ? Event::Kind::Won : Event::Kind::Lost;
  state.emit({.kind = kind, .at = state.character.tile(), .text = shift.lossReason()});
}

void moveCharacter(State& state) {
  Character& character = state.character;
  const bool onErrand = state.errand.has_value();
  character.tick(state.factory, state.laying.has_value());
  extendRun(state);
  pursueErrand(state);
  if (onErrand || character.walking() || state.factory.ticks() < state.gestureEnd) ++state.busy;
  if (const std::optional<TilePos> bumped =
          state.props.tick(character.previousPosition(), character.position()))
    state.emit({.kind = Event::Kind::Bumped, .at = *bumped});
}

std::string shortfallText(const Order& order, const OrderProgress& progress, const Catalog& catalog) {
  std::string text;
  for (std::size_t line = 0; line < order.lines.size(); ++line) {
    const ItemCount& wanted = order.lines[line];
    if (progress.delivered[line] >= wanted.count) continue;
    if (!text.empty()) text += ", ";
    text += trf("{}: {} of {}", itemText(wanted.item, catalog), progress.delivered[line], wanted.count);
  }
  return text;
}

} // namespace

Shift::Shift(std::shared_ptr<const Level> level, bool relaxed) {
  Factory factory(level->catalog, level->floor, level->orders, level->machines);
  state_ = std::make_unique<State>(std::move(level), std::move(factory));
  state_->relaxed = relaxed;
  state_->production.sample(state_->factory);
  state_->character.makeRoom(state_->factory);
  if (sandbox())
    state_->phase = Phase::Building;
  else
    state_->recording = Recording{};
}

Shift::Shift(std::shared_ptr<const Level> level, Archive& archive) {
  Factory factory(level->catalog, archive);
  state_ = std::make_unique<State>(std::move(level), std::move(factory));
  state_->describe(archive);
}

Shift::~Shift() = default;

void Shift::save(Archive& archive) const {
  state_->factory.save(archive);
  state_->describe(archive);
}

float Shift::advance(std::chrono::nanoseconds realTime) {
  State& state = *state_;
  if (state.paused) return tickFraction();
  state.tickBillionths += std::clamp(realTime, {}, longestFrame).count() * ticksPerSecond * state.speed;
  for (; state.tickBillionths >= billion; state.tickBillionths -= billion) tick();
  return tickFraction();
}

float Shift::tickFraction() const {
  return phase() == Phase::Plan ? 0 : static_cast<float>(state_->tickBillionths) / billion;
}

void Shift::tick() {
  State& state = *state_;
  if (const std::shared_ptr<Pilot> pilot = state.pilot; pilot && !over()) {
    state.pilotActing = true;
    pilot->act(*this);
    state.pilotActing = false;
  }
  if (state.character.steering() != Point{}) state.startClock();
  if (state.phase == Phase::Plan || state.factory.ticks() == lastTick) return;

  moveCharacter(state);
  const std::size_t orderBefore = state.factory.orderProgress().index;
  state.deliveries.prepare(state.factory, characterTile());
  state.factory.tick();
  state.deliveries.report(state.factory, state.events);
  if (state.factory.ticks() % ticksPerSecond == 0) state.production.sample(state.factory);
  if (!sandbox() && !over()) judgeOrders(*this, orderBefore);
}

void Shift::setPaused(bool paused) { state_->paused = paused; }

const Hint* Shift::hint() const { return state_->tutorial.current(*this); }

void Shift::setSpeed(int speed) {
  if (speed > state_->speed) state_->noteForTutorial(Hint::Goal::FastForward);
  state_->speed = std::clamp(speed, 1, fastestSpeed);
}

const OrderProgress& Shift::orderProgress() const {
  return over() ? state_->finalProgress : factory().orderProgress();
}

std::string Shift::lossReason() const {
  if (phase() != Phase::Lost) return "";
  const Order& order = level().orders[orderProgress().index];
  if (state_->loss == Loss::TooManyRejects)
    return trf("too many rejects: the order allows {}", order.maxRejects.value_or(0));
  return trf("time ran out ({})", shortfallText(order, orderProgress(), factory().catalog()));
}

Tick Shift::elapsed() const { return over() ? state_->finalResult.time : factory().ticks(); }

std::optional<Tick> Shift::timeLeft() const {
  if (sandbox() || relaxed()) return std::nullopt;
  std::int64_t deadline = 0;
  for (std::size_t order = 0; order <= orderProgress().index; ++order) deadline += level().orders[order].time;
  return static_cast<Tick>(std::max<std::int64_t>(std::min<std::int64_t>(deadline, lastTick) - elapsed(), 0));
}

Medal Shift::medalInReach() const {
  return phase() == Phase::Lost ? Medal::None : medalFor(*state_, elapsed());
}

Result Shift::result() const { return over() ? state_->finalResult : tally(*state_); }

CharacterPose Shift::characterPose() const {
  CharacterPose pose = state_->character.pose(factory(), tickFraction());
  if (over())
    pose.doing = phase() == Phase::Won ? Doing::Cheering : Doing::Slumping;
  else if (pose.doing == Doing::Standing && factory().ticks() < state_->gestureEnd)
    pose.doing = state_->gesture;
  return pose;
}

std::vector<PropPose> Shift::loosePropPoses() const {
  std::vector<PropPose> poses(state_->props.size());
  for (std::size_t prop = 0; prop < poses.size(); ++prop)
    poses[prop] = state_->props.pose(prop, tickFraction());
  return poses;
}

const Level& Shift::level() const { return *state_->level; }
const std::shared_ptr<const Level>& Shift::sharedLevel() const { return state_->level; }
const Factory& Shift::factory() const { return state_->factory; }
bool Shift::relaxed() const { return state_->relaxed; }
bool Shift::paused() const { return state_->paused; }
int Shift::speed() const { return state_->speed; }
Phase Shift::phase() const { return state_->phase; }
TilePos Shift::characterTile() const { return state_->character.tile(); }
Facing Shift::characterFacing() const { return state_->character.facing(); }
const Inventory& Shift::inventory() const { return state_->inventory; }
const Sketch& Shift::sketch() const { return state_->sketch; }
const EventLog& Shift::events() const { return state_->events; }
const ProductionHistory& Shift::production() const { return state_->production; }
std::uint64_t Shift::changes() const { return state_->changes; }

} // namespace rush
