#include "plan/solve/prover.h"

#include "plan/solve/trial.h"

namespace rush::solve {
namespace {

constexpr int mostMendings = 4;

bool isWait(const Chore& chore) { return chore.steps[0].kind == SolutionStep::Kind::Wait; }

void moveChore(std::vector<Chore>& chores, std::ptrdiff_t from, std::ptrdiff_t to) {
  const auto first = chores.begin();
  if (to < from)
    std::rotate(first + to, first + from, first + from + 1);
  else
    std::rotate(first + from, first + from + 1, first + to + 1);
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
  const std::int64_t score = drafter_.scoreOf(result.time, result.machines, level_->solution);
  if (score < bestScore_ || (score == bestScore_ && level_->solution.size() < best_.steps.size())) {
    bestScore_ = score;
    bestChores_ = std::move(chores);
    onBetter_(best_ = trial.asPlan());
  }
  return score;
}

std::optional<std::int64_t> Prover::prove(std::vector<SolutionStep> steps) {
  return record(Trial(level_, std::move(steps), lastTick, stop_), {});
}

std::optional<std::int64_t> Prover::prove(const Draft& draft) {
  std::vector<Chore> chores;
  for (std::size_t index = 0; index < draft.sound; ++index) {
    const Act& act = draft.acts[index];
    if (index > 0) chores.push_back({{{.kind = SolutionStep::Kind::Wait, .order = act.goal.order}}});
    chores.insert(chores.end(), act.chores.begin(), act.chores.end());
  }
  // A jammed factory would otherwise run until the deadline, which may be a day away.
  const Tick limit =
      draft.sound == 0 ? lastTick : capped(4 * draft.acts[draft.sound - 1].time + 600 * ticksPerSecond);
  for (int mendings = 0; !stop_.now(); ++mendings) {
    const Trial trial(level_, stepsWithOpening(chores), limit, stop_);
    const std::int64_t before = bestScore_;
    const std::optional<std::int64_t> score = record(trial, chores);
    builtAhead_ = builtAhead_ && bestScore_ == before;
    for (failedAct_ = 0;
         failedAct_ + 1 < draft.sound && draft.acts[failedAct_ + 1].goal.order <= trial.order();)
      ++failedAct_;
    if (score || mendings == mostMendings || !mend(chores, draft, trial)) return score;
  }
  return std::nullopt;
}

/// A step that the character cannot get to comes earlier, and a jam is swept.
bool Prover::mend(std::vector<Chore>& chores, const Draft& draft, const Trial& trial) {
  if (const std::optional<std::size_t> refused = trial.refusedStep()) {
    std::ptrdiff_t actStart = 0;
    std::size_t steps = drafter_.opening().size();
    for (std::ptrdiff_t index = 0; index < std::ssize(chores) && *refused >= steps; ++index) {
      if (isWait(chores[index])) actStart = index + 1;
      steps += chores[index].steps.size();
      if (*refused >= steps || index <= actStart) continue;
      moveChore(chores, index, actStart + dice_.below(index - actStart));
      return true;
    }
    return false;
  }
  auto end = std::ranges::find_if(chores, isWait);
  for (std::size_t passed = 0; passed < failedAct_; ++passed)
    end = std::find_if(end + 1, chores.end(), isWait);
  const std::vector<TilePos> jams = trial.jamsIn(draft.acts[failedAct_].design);
  for (const TilePos at : jams)
    end = chores.insert(end, {{{.kind = SolutionStep::Kind::Sweep, .at = at}}}) + 1;
  return !jams.empty();
}

bool Prover::tryInstead(std::vector<Chore> chores) {
  const std::int64_t before = bestScore_;
  const Trial trial(level_, stepsWithOpening(chores), best_.result.time + best_.result.time / 2, stop_);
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
    if (mayDrop && dice_.oneIn(4))
      chores.erase(chores.begin() + from);
    else
      moveChore(chores, from,
                dice_.oneIn(2) ? dice_.between(0, last) : std::clamp(from + dice_.between(-3, 3), 0, last));
    tryInstead(std::move(chores));
  }
}

} // namespace rush::solve
