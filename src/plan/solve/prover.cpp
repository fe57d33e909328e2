#include "plan/solve/prover.h"

#include "game/events/happenings.h"
#include "game/shift.h"
#include "plan/solve/trial.h"

namespace rush::solve {
namespace {

constexpr int mostMendings = 4;
constexpr std::int64_t worthOfCoin = 60 * ticksPerSecond;

bool isWait(const Chore& chore) { return chore.steps[0].kind == SolutionStep::Kind::Wait; }

void moveChore(std::vector<Chore>& chores, std::ptrdiff_t from, std::ptrdiff_t to) {
  const auto first = chores.begin();
  if (to < from)
    std::rotate(first + to, first + from, first + from + 1);
  else
    std::rotate(first + from, first + from + 1, first + to + 1);
}

TilePos tileToEnter(const Hall& hall, TileRect area) {
  TilePos found = area.first;
  area.clippedTo(hall.area()).forEach([&](TilePos at) {
    if (!hall[found].walkable) found = at;
  });
  return found;
}

/// Whether the act's turns have come, and the lines that it gives up are filled.
bool isDue(const Draft& draft, std::size_t act, const Shift& shift) {
  const Goal& goal = draft.acts[act].goal;
  const auto fired = [&](const Turn& turn) {
    return shift.happenings().agenda.timesFired(turn.event) >= turn.firing;
  };
  if (!std::ranges::all_of(goal.turns, fired)) return false;
  if (goal.cue != Goal::Cue::LinesBefore) return true;
  const OrderProgress& progress = shift.orderProgress();
  if (progress.index != goal.order) return progress.index > goal.order;
  const std::vector<ItemCount>& lines = shift.level().orders[goal.order].lines;
  for (std::size_t line = 0; line < lines.size(); ++line)
    if (progress.delivered[line] < lines[line].count &&
        std::ranges::count(goal.lines, lines[line].item, &Goal::Line::item) == 0)
      return false;
  return true;
}

} // namespace

Prover::Prover(const Level& level, const Drafter& drafter, Dice& dice, Stop& stop, Listener onBetter)
    : level_(std::make_shared<Level>(level)), drafter_(drafter), dice_(dice), stop_(stop),
      onBetter_(std::move(onBetter)) {}

std::vector<SolutionStep> Prover::stepsWithOpening(std::span<const Chore> chores) const {
  std::vector<SolutionStep> steps = stepsOf(chores);
  steps.insert(steps.begin(), drafter_.opening().begin(), drafter_.opening().end());
  return steps;
}

std::optional<std::int64_t> Prover::record(const Trial& trial, std::vector<Chore> chores) {
  if (!trial.won()) {
    // Any real attempt says more than doing nothing does.
    const std::int64_t progress = 2 * trial.progress() + (level_->solution.empty() ? 0 : 1);
    if (best_.won || progress <= furthest_ || stop_.now()) return std::nullopt;
    furthest_ = progress;
    onBetter_(best_ = trial.asPlan());
    return std::nullopt;
  }
  const Result result = trial.result();
  const std::int64_t score =
      drafter_.scoreOf(level_->rushHour ? result.busy - result.earnings * worthOfCoin : result.time,
                       result.machines, level_->solution);
  if (score < bestScore_ || (score == bestScore_ && level_->solution.size() < best_.steps.size())) {
    bestScore_ = score;
    bestChores_ = std::move(chores);
    onBetter_(best_ = trial.asPlan());
  }
  return score;
}

std::optional<std::int64_t> Prover::prove(std::vector<SolutionStep> steps) {
  return record(Trial(level_, std::move(steps), drafter_.crew(), lastTick, stop_), {});
}

std::optional<Chore> Prover::cueFor(const Draft& draft, std::size_t act, std::span<const Chore> chores) {
  cued_[act] = true;
  const auto hasCome = [&](const Shift& shift) { return isDue(draft, act, shift); };
  const Trial trial(level_, stepsWithOpening(chores), drafter_.crew(), limit_, stop_, hasCome);
  if (!hasCome(trial.shift())) return std::nullopt;
  const Tick seconds = (trial.shift().elapsed() + ticksPerSecond - 1) / ticksPerSecond;
  return Chore{.steps = {{.kind = SolutionStep::Kind::Wait, .time = std::max(seconds, 1) * ticksPerSecond}},
               .act = act};
}

std::optional<std::vector<Chore>> Prover::choresOf(const Draft& draft) {
  std::vector<Chore> chores;
  cued_.assign(draft.acts.size(), false);
  for (std::size_t index = 0; index < draft.sound; ++index) {
    const Act& act = draft.acts[index];
    const std::size_t first = chores.size();
    const Goal* before = index > 0 ? &draft.acts[index - 1].goal : nullptr;
    if (before != nullptr && before->order < act.goal.order)
      chores.push_back({{{.kind = SolutionStep::Kind::Wait, .order = act.goal.order}}});
    const auto turns = std::span(act.goal.turns).subspan(before != nullptr ? before->turns.size() : 0);
    for (const Turn& turn : turns)
      if (const When& when = level_->script.events[turn.event]; when.trigger == When::Trigger::Enters)
        chores.push_back(
            {{{.kind = SolutionStep::Kind::Walk, .at = tileToEnter(act.scene->hall, when.area)}}});
    cued_[index] = turns.empty();
    if (act.goal.cue != Goal::Cue::None) {
      std::optional<Chore> cue = cueFor(draft, index, chores);
      if (!cue) return std::nullopt;
      chores.push_back(std::move(*cue));
    }
    chores.insert(chores.end(), act.chores.begin(), act.chores.end());
    for (Chore& chore : std::span(chores).subspan(first)) chore.act = index;
  }
  return chores;
}

std::optional<std::int64_t> Prover::prove(const Draft& draft) {
  // A jammed factory would otherwise run until the deadline, which may be a day away.
  const bool bounded = draft.sound > 0 && level_->script.events.empty();
  limit_ = bounded ? capped(4 * draft.acts[draft.sound - 1].time + 600 * ticksPerSecond) : lastTick;
  failedAct_ = 0;
  std::optional<std::vector<Chore>> chores = choresOf(draft);
  for (int mendings = 0; chores && !stop_.now(); ++mendings) {
    const Trial trial(level_, stepsWithOpening(*chores), drafter_.crew(), limit_, stop_);
    const std::int64_t before = bestScore_;
    const std::optional<std::int64_t> score = record(trial, *chores);
    builtAhead_ = builtAhead_ && bestScore_ == before;
    for (failedAct_ = 0;
         failedAct_ + 1 < draft.sound && draft.acts[failedAct_ + 1].goal.order <= trial.order();)
      ++failedAct_;
    if (score || mendings == mostMendings || !mend(*chores, draft, trial)) return score;
  }
  return std::nullopt;
}

/// An act that was built ahead of its events waits for them where it first needs them. Failing that, a step
/// that the character cannot get to comes earlier, and a jam is swept.
bool Prover::mend(std::vector<Chore>& chores, const Draft& draft, const Trial& trial) {
  const auto waitBefore = [&](std::ptrdiff_t index, std::size_t act) {
    std::optional<Chore> cue = cued_[act] ? std::nullopt : cueFor(draft, act, std::span(chores).first(index));
    if (cue) chores.insert(chores.begin() + index, std::move(*cue));
    return cue.has_value();
  };
  if (const std::optional<std::size_t> refused = trial.refusedStep()) {
    std::ptrdiff_t afterWait = 0;
    std::size_t steps = drafter_.opening().size();
    for (std::ptrdiff_t index = 0; index < std::ssize(chores) && *refused >= steps; ++index) {
      if (isWait(chores[index])) afterWait = index + 1;
      steps += chores[index].steps.size();
      if (*refused >= steps) continue;
      if (waitBefore(index, chores[index].act)) return true;
      if (index <= afterWait) return false;
      moveChore(chores, index, afterWait + dice_.below(index - afterWait));
      return true;
    }
    return false;
  }
  const std::vector<TilePos> jams = trial.jamsIn(draft.acts[failedAct_].design);
  const bool rejected = draft.acts[failedAct_].goal.strict && trial.shift().orderProgress().rejects > 0;
  const auto endOf = [&](std::size_t acts) {
    return std::ranges::count_if(chores, [&](const Chore& chore) { return chore.act < acts; });
  };
  if (jams.empty())
    return rejected && endOf(failedAct_ + 1) > endOf(failedAct_) &&
           waitBefore(endOf(failedAct_ + 1) - 1, failedAct_);
  waitBefore(endOf(failedAct_ + 1), failedAct_);
  for (const TilePos at : jams)
    chores.insert(chores.begin() + endOf(failedAct_ + 1),
                  {.steps = {{.kind = SolutionStep::Kind::Sweep, .at = at}}, .act = failedAct_});
  return true;
}

bool Prover::tryInstead(std::vector<Chore> chores) {
  const std::int64_t before = bestScore_;
  const Trial trial(level_, stepsWithOpening(chores), drafter_.crew(),
                    best_.result.time + best_.result.time / 2, stop_);
  return record(trial, std::move(chores)).value_or(before) < before;
}

/// While one order runs, the character has time for whatever of the next does not disturb it.
void Prover::buildAhead() {
  builtAhead_ = true;
  std::optional<std::ptrdiff_t> wait;
  for (std::ptrdiff_t index = 0; index < std::ssize(bestChores_) && !stop_.now(); ++index) {
    std::vector<Chore> chores = bestChores_;
    if (isWait(chores[index])) wait = index;
    if (!wait || *wait == index) continue;
    moveChore(chores, index, *wait);
    if (tryInstead(std::move(chores))) ++*wait;
  }
}

void Prover::polish(int tries, bool mayDrop) {
  if (!builtAhead_) buildAhead();
  for (; tries > 0 && !bestChores_.empty() && !stop_.now(); --tries) {
    std::vector<Chore> chores = bestChores_;
    const int from = dice_.below(chores.size());
    const int last = static_cast<int>(chores.size()) - 1;
    if (Tick& until = chores[from].steps[0].time; until > ticksPerSecond && dice_.oneIn(2))
      until = std::max(until - dice_.between(1, 8) * ticksPerSecond, ticksPerSecond);
    else if (mayDrop && dice_.oneIn(4))
      chores.erase(chores.begin() + from);
    else
      moveChore(chores, from,
                dice_.oneIn(2) ? dice_.between(0, last) : std::clamp(from + dice_.between(-3, 3), 0, last));
    tryInstead(std::move(chores));
  }
}

} // namespace rush::solve
