#include "plan/played_solution.h"

#include "plan/played_carries.h"

#include <limits>
#include <map>

namespace rush {
namespace {

using Layout = std::map<TilePos, Placement>;

Layout layoutOf(const Factory& factory) {
  Layout layout;
  for (Placement machine : factory.machinesIn(factory.bounds())) {
    if (machine.kind == MachineKind::Worker) continue;
    if (!hasFacing(machine.kind)) machine.facing = Placement().facing;
    layout[machine.at] = machine;
  }
  return layout;
}

/// What the player did between two things to wait for.
class Stint {
public:
  explicit Stint(Layout before) : before_(std::move(before)) {}

  void note(const Event& event) {
    ++moment_;
    if (event.kind == Event::Kind::Swept)
      steps_.emplace(moment_, SolutionStep{.kind = SolutionStep::Kind::Sweep, .at = event.at});
    if (event.kind == Event::Kind::Flipped)
      steps_.emplace(
          moment_,
          SolutionStep{.kind = SolutionStep::Kind::Flip, .at = event.at, .way = event.machine.tuning.way});
    if (event.kind != Event::Kind::Placed && event.kind != Event::Kind::Lifted &&
        event.kind != Event::Kind::Rotated && event.kind != Event::Kind::Configured)
      return;
    firstTouched_.emplace(event.machine.at, moment_);
    lastTouched_[event.machine.at] = moment_;
    waysBuilt_[event.machine.at] = event.machine.tuning.way;
    // The switch is built anew after this, pointing as it does now.
    std::erase_if(steps_, [&](const auto& step) {
      return step.second.kind == SolutionStep::Kind::Flip && step.second.at == event.machine.at;
    });
  }

  void add(SolutionStep step) { steps_.emplace(++moment_, std::move(step)); }

  std::vector<SolutionStep> stepsTo(Layout after) {
    // A flip is a step of its own, and no reason to build again.
    for (const auto& [at, machine] : after)
      if (machine.kind == MachineKind::Switch && (waysBuilt_.contains(at) || before_.contains(at)))
        after.at(at).tuning.way = waysBuilt_.contains(at) ? waysBuilt_[at] : before_[at].tuning.way;
    Layout built;
    for (const auto& [at, machine] : after)
      if (!stands(machine, before_)) built[at] = machine;
    for (const auto& [at, machine] : before_) {
      const bool laidOver = isBelt(machine.kind) && built.contains(at) && isBelt(built[at].kind);
      if (!stands(machine, after) && !laidOver)
        steps_.emplace(momentOf(at, firstTouched_), SolutionStep{.kind = SolutionStep::Kind::Lift, .at = at});
    }
    for (const auto& [at, machine] : built)
      steps_.emplace(momentOf(at, lastTouched_), SolutionStep{.machines = {machine}});

    std::vector<SolutionStep> steps;
    for (const auto& [moment, step] : steps_)
      if (!steps.empty() && continuesRun(steps.back(), step))
        steps.back().machines.push_back(step.machines.front());
      else if (!steps.empty() && repeatsCarry(steps.back(), step))
        ++steps.back().count;
      else
        steps.push_back(step);
    return steps;
  }

private:
  static bool stands(const Placement& machine, const Layout& layout) {
    const auto found = layout.find(machine.at);
    return found != layout.end() && found->second == machine;
  }

  static bool continuesRun(const SolutionStep& run, const SolutionStep& next) {
    if (run.kind != SolutionStep::Kind::Place || next.kind != SolutionStep::Kind::Place) return false;
    const Placement& last = run.machines.back();
    return isBelt(last.kind) && last.kind == next.machines[0].kind &&
           step(last.at, last.facing) == next.machines[0].at;
  }

  static int momentOf(TilePos at, const std::map<TilePos, int>& moments) {
    return moments.contains(at) ? moments.at(at) : std::numeric_limits<int>::max();
  }

  Layout before_;
  int moment_ = 0;
  std::map<TilePos, int> firstTouched_;
  std::map<TilePos, int> lastTouched_;
  std::map<TilePos, Way> waysBuilt_;
  std::multimap<int, SolutionStep> steps_;
};

/// After it, the floor may call for something else.
bool changesTheFloor(const Event& event) {
  using enum Event::Kind;
  return event.kind == Supplied || event.kind == Opened || event.kind == Closed || event.kind == Stocked;
}

} // namespace

std::vector<SolutionStep> solutionPlayedIn(const Replay& replay) {
  const std::unique_ptr<Shift> shift = watchReplay(replay);
  std::vector<SolutionStep> solution;
  EventReader events;
  PlayedCarries carries;
  Stint stint(layoutOf(shift->factory()));
  std::vector<TileRect> triggers;
  for (const When& when : replay.level->script.events)
    if (when.trigger == When::Trigger::Enters) triggers.push_back(when.area);
  SolutionStep wait{.kind = SolutionStep::Kind::Wait};
  for (Tick tick = 0; tick <= replay.length && !shift->over(); ++tick) {
    shift->tick();
    for (const Player& player : shift->players())
      if (std::erase_if(triggers, [&](TileRect area) { return area.contains(player.tile()); }) > 0)
        stint.add({.kind = SolutionStep::Kind::Walk, .at = player.tile()});
    bool changed = false;
    for (const Event& event : events.read(shift->events())) {
      stint.note(event);
      if (std::optional<SolutionStep> carry = carries.note(event, shift->factory()))
        stint.add(std::move(*carry));
      changed = changed || changesTheFloor(event);
    }
    const std::size_t order = shift->orderProgress().index;
    if (!changed && order == wait.order && shift->phase() != Phase::Won) continue;
    Layout layout = layoutOf(shift->factory());
    const std::vector<SolutionStep> steps = stint.stepsTo(layout);
    if ((wait.order > 0 || wait.time > 0) && !steps.empty()) solution.push_back(wait);
    solution.insert(solution.end(), steps.begin(), steps.end());
    stint = Stint(std::move(layout));
    wait.time = order == wait.order ? shift->elapsed() : 0;
    wait.order = order;
  }
  return solution;
}

Medals medalsForPar(Tick par) {
  const auto percentOfPar = [&](std::int64_t percent) {
    const std::int64_t seconds = (par * percent / 100 + ticksPerSecond - 1) / ticksPerSecond;
    return static_cast<Tick>(std::clamp<std::int64_t>(seconds * ticksPerSecond, ticksPerSecond, longestTime));
  };
  return {.silver = percentOfPar(175), .gold = percentOfPar(130)};
}

} // namespace rush
