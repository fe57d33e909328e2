#include "base/translate.h"
#include "game/building/errand.h"
#include "game/reports/words.h"

namespace rush {
namespace {

std::optional<Medals> medalsOfCrew(const ShiftState& state) {
  const std::size_t crew = state.crewSize();
  return crew <= state.level->leastCrew ? state.level->medals : state.crewMedals[crew - 1];
}

Medal medalFor(const ShiftState& state, Tick time) {
  const std::optional<Medals> medals = medalsOfCrew(state);
  if (!state.rules.medals) return Medal::None;
  if (const std::optional<RushHour>& rush = state.level->rushHour) {
    const std::int64_t earned = state.happenings.earnings;
    if (earned < rush->silver) return earned < rush->bronze ? Medal::None : Medal::Bronze;
    return earned < rush->gold ? Medal::Silver : Medal::Gold;
  }
  if (medals && time <= medals->gold) return Medal::Gold;
  return medals && time <= medals->silver ? Medal::Silver : Medal::Bronze;
}

/// Time left over from one order carries on to the next.
Tick deadlineOf(const ShiftState& state, std::size_t order) {
  const Level& level = *state.level;
  if (level.rushHour) return level.rushHour->length;
  std::int64_t deadline = state.happenings.addedTime;
  for (std::size_t each = 0; each <= order; ++each) deadline += level.orders[each].time;
  return static_cast<Tick>(std::min<std::int64_t>(deadline, lastTick));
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

std::string lossText(const ShiftState& state) {
  if (state.phase != Phase::Lost) return "";
  if (const std::optional<RushHour>& rush = state.level->rushHour)
    return trf("time ran out (earned {} of {})", state.finalResult.earnings, rush->bronze);
  const Order& order = state.level->orders[state.finalProgress.index];
  if (state.loss == Loss::TooManyRejects)
    return trf("too many rejects: the order allows {}", order.maxRejects.value_or(0));
  return trf("time ran out ({})", shortfallText(order, state.finalProgress, state.catalog()));
}

void finish(ShiftState& state, Loss loss) {
  const bool won = loss == Loss::None;
  state.phase = won ? Phase::Won : Phase::Lost;
  state.loss = loss;
  state.finalProgress = state.factory.orderProgress();
  state.finalResult = tally(state);
  state.speed = 1;
  for (Player& player : state.players) {
    player.character.steer({});
    player.laying.reset();
    dropErrand(player);
  }
  ++state.changes;
  state.emit({.kind = won ? Event::Kind::Won : Event::Kind::Lost,
              .at = state.players.front().tile(),
              .text = lossText(state)});
}

void judgeRushHour(ShiftState& state, const RushHour& rush) {
  const bool enough = state.happenings.earnings >= rush.bronze;
  if (state.rules.deadline ? state.factory.ticks() >= rush.length : enough)
    finish(state, enough ? Loss::None : Loss::OutOfTime);
}

} // namespace

Result tally(const ShiftState& state) {
  const Factory& factory = state.factory;
  const bool won = state.phase == Phase::Won;
  Result result = state.leavers;
  result.time = factory.ticks();
  result.earnings = state.happenings.earnings;
  result.ticketsFilled = state.happenings.ticketsFilled;
  result.ticketsMissed = state.happenings.ticketsMissed;
  for (const Player& player : state.players) {
    result.busy = std::max(result.busy, player.busy);
    result.walked += player.character.walked();
  }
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

void judgeOrders(ShiftState& state, std::size_t orderBefore) {
  if (state.rules.earnings) return judgeRushHour(state, *state.level->rushHour);
  const OrderProgress& progress = state.factory.orderProgress();
  const std::size_t filled = progress.index + (progress.allFilled ? 1 : 0);
  for (std::size_t order = orderBefore; order < filled; ++order)
    state.emit({.kind = Event::Kind::OrderFilled, .at = state.players.front().tile(), .order = order});
  if (progress.index != orderBefore && state.recording) state.recording->checkpoint = state.factory.ticks();

  const std::optional<std::int64_t>& maxRejects = state.level->orders[progress.index].maxRejects;
  if (maxRejects && progress.rejects > *maxRejects)
    finish(state, Loss::TooManyRejects);
  else if (progress.allFilled)
    finish(state, Loss::None);
  else if (state.rules.deadline && state.factory.ticks() >= deadlineOf(state, progress.index))
    finish(state, Loss::OutOfTime);
}

const OrderProgress& Shift::orderProgress() const {
  return over() ? state_->finalProgress : factory().orderProgress();
}

std::string Shift::lossReason() const { return lossText(*state_); }

Tick Shift::elapsed() const { return over() ? state_->finalResult.time : factory().ticks(); }

std::optional<Tick> Shift::timeLeft() const {
  if (!rules().deadline) return std::nullopt;
  return std::max(deadlineOf(*state_, orderProgress().index) - elapsed(), 0);
}

Medal Shift::medalInReach() const {
  return phase() == Phase::Lost ? Medal::None : medalFor(*state_, elapsed());
}

std::optional<Medals> Shift::medalTimes() const { return medalsOfCrew(*state_); }

void Shift::setMedalTimes(std::size_t crew, Medals medals) {
  state_->crewMedals.at(crew - 1) = medals;
  if (phase() == Phase::Won) state_->finalResult.medal = medalFor(*state_, state_->finalResult.time);
}

Result Shift::result() const { return over() ? state_->finalResult : tally(*state_); }

} // namespace rush
