#include "plan/solve/drafter.h"

#include "plan/solve/router.h"
#include "plan/solve/ruin.h"
#include "plan/solve/schedule.h"

namespace rush::solve {
namespace {

constexpr std::int64_t weightOfAct = std::int64_t{1} << 50;
constexpr std::int64_t faultsOfHole = 24;
constexpr std::int64_t faultsOfFlaw = 3;
constexpr std::int64_t worthOfMachineSaved = 60 * ticksPerSecond;
constexpr std::int64_t worthOfDrawnMachine = 120 * ticksPerSecond;
constexpr int quickTries = 120;
constexpr int closerTries = 500;
constexpr int thoroughTries = 4000;

bool wantsPower(const Hall& hall, const Design& design) {
  return hall.level().floor.power &&
         std::ranges::any_of(design.parts, [](const Part& part) { return drawsPower(part.machine.kind); });
}

bool plansPower(const Design& design) {
  return std::ranges::any_of(design.parts,
                             [](const Part& part) { return part.meets.kind == Need::Kind::Fuel; }) ||
         std::ranges::any_of(design.holes,
                             [](const Hole& hole) { return hole.need.kind == Need::Kind::Fuel; });
}

/// An earlier act may have sent a worker home since this one was designed.
void dropLostWorkers(Design& design, const Layout& standing) {
  std::vector<bool> gone;
  for (const Part& part : design.parts) {
    const Placement* there = standing.at(part.machine.at);
    gone.push_back(part.is(MachineKind::Worker) && (there == nullptr || there->kind != MachineKind::Worker));
  }
  tearOut(design, std::move(gone));
}

} // namespace

Drafter::Drafter(Scenes& scenes, const PlanOptions& options, Dice& dice, Stop& stop)
    : scenes_(scenes), options_(options), dice_(dice), stop_(stop) {
  readBegun(scenes.after({})->hall);
}

Act Drafter::blankAct(Goal goal) {
  Act act{std::move(goal)};
  act.scene = scenes_.after(act.goal.turns);
  for (const Goal::Line& line : act.goal.lines)
    if (!line.ticket || act.scene->cookbook.size(line.item) > 0)
      act.design.holes.push_back({{.item = line.item,
                                   .at = line.door.value_or(TilePos()),
                                   .mix = act.goal.strict ? Mix::Wanted : Mix::Anything,
                                   .count = line.count,
                                   .atThisDoor = line.door.has_value()}});
  return act;
}

void Drafter::readBegun(const Hall& hall) {
  opened_ = hall.standing();
  const std::span<const SolutionStep> begun = options_.begun;
  std::size_t length = begun.size();
  while (length > 0 && begun[length - 1].kind == SolutionStep::Kind::Place) --length;
  opening_ = begun.first(length);
  for (const SolutionStep& step : opening_) {
    if (step.kind == SolutionStep::Kind::Wait) firstOrder_ = std::max(firstOrder_, step.order);
    if (step.kind == SolutionStep::Kind::Lift) opened_.remove(step.at);
    for (const Placement& machine : step.machines) opened_.put(machine);
  }
  withDrawn_ = opened_;
  for (const SolutionStep& step : begun.subspan(length))
    for (const Placement& machine : step.machines) {
      bool fits = machine.kind != MachineKind::Miner || hall[machine.at].deposit != noItem;
      machine.forEachTile([&](TilePos at) {
        const Placement* there = withDrawn_.at(at);
        fits = fits && (isBelt(machine.kind) ? !isSolid(hall[at].ground) : hall.isOpenFloor(at)) &&
               (there == nullptr || isMovable(*there) ||
                (there->kind == MachineKind::Worker && there->job == machine.kind));
      });
      if (!fits) continue;
      withDrawn_.put(machine);
      drawn_.push_back(machine);
    }
}

Tastes Drafter::chooseTastes(const Act& act) {
  using Kind = MachineKind;
  const bool thrifty = options_.aim != Aim::Time || act.fitting.lacking[Kind::Belt] > 0 ||
                       dice_.oneIn(act.design.parts.empty() ? 2 : 4);
  // A second supplier is of no use if it shares all of the first one's machines.
  const bool doubles = std::ranges::any_of(act.design.holes, [&](const Hole& hole) {
    return hole.consumer != noPart && std::ranges::any_of(act.design.parts, [&](const Part& part) {
             return part.consumer == hole.consumer && part.meets.slot == hole.need.slot;
           });
  });
  const Cost belt = thrifty ? dice_.between(120, 400) : dice_.between(20, 120);
  Tastes tastes{.ride = options_.aim == Aim::Machines ? belt : dice_.between(2, std::min(belt / 2, 40)),
                .lift = dice_.between(30, 300) + (drawn_.empty() ? 0 : 2000),
                .stacking = dice_.oneIn(3) ? dice_.between(0, 200) : dice_.between(200, 1500),
                .walking = thrifty ? dice_.between(0, 8) : dice_.between(6, 20),
                .waiting = doubles ? dice_.between(16, 64) : dice_.between(1, thrifty ? 8 : 16),
                .noise = dice_.between(4, belt * (dice_.oneIn(4) ? 3 : 1)),
                .noiseSeed = static_cast<std::uint32_t>(dice_.below(1 << 30))};
  for (const Kind kind : allKinds) tastes.machine[kind] = belt * dice_.between(0, 2) + 30;
  // These can stand in for belts, but are few.
  for (const Kind kind : {Kind::Arm, Kind::Storage, Kind::Splitter})
    tastes.machine[kind] = belt * dice_.between(2, 6) / 2 + 30;
  tastes.machine[Kind::Tunnel] = belt * dice_.between(2, 12);
  tastes.machine[Kind::Pylon] =
      dice_.between(60, 400) + (act.fitting.lacking[Kind::Pylon] > 0 ? 4 * belt : 0);
  tastes.machine[Kind::Belt] = tastes.machine[Kind::FastBelt] = belt;
  // The cheapest may be one that takes power to make.
  if (scenes_.level().floor.power && !act.scene->cookbook.fuels().empty() && dice_.oneIn(2))
    tastes.fuel = dice_.pick(act.scene->cookbook.fuels());
  return tastes;
}

void Drafter::route(Act& act, const Layout& standing) {
  const Hall& hall = act.scene->hall;
  const Tastes tastes = chooseTastes(act);
  const auto fill = [&] {
    Board board(hall, act.scene->walks, standing, tastes);
    fillHoles(act.design, board, act.scene->cookbook, dice_, stop_);
  };
  fill();
  if (!wantsPower(hall, act.design) || plansPower(act.design)) return;
  act.design.holes.push_back({{.kind = Need::Kind::Fuel}});
  fill();
}

void Drafter::fit(Act& act, const Layout& before, const Layout& standing) {
  const Hall& hall = act.scene->hall;
  const Design& design = act.design;
  Fitting& fitting = act.fitting = setDown(hall, standing, design);
  clearClashes(fitting, hall, standing, design, act.goal.strict);
  addDrains(fitting, hall, design);
  addPylons(fitting, hall, design, dice_, stop_);
  settleStock(fitting, hall, before, design);
  act.faults = faultsOfFlaw * fitting.flaws;
  for (const MachineKind kind : allKinds)
    act.faults += fitting.lacking[kind] * (isBelt(kind) ? 1 : faultsOfFlaw);
  for (const Hole& hole : design.holes)
    act.faults +=
        faultsOfHole * (hole.need.item == noItem ? 2 : std::max(act.scene->cookbook.size(hole.need.item), 1));
}

/// It looks closer if the act comes near the rival's time.
void Drafter::schedule(Draft& draft, std::size_t index, int tries, std::optional<std::int64_t> rival) {
  Act& act = draft.acts[index];
  const Hall& hall = act.scene->hall;
  const Act* previous = index > 0 ? &draft.acts[index - 1] : nullptr;
  const std::int64_t began = previous != nullptr ? previous->time : 0;
  std::vector<Chore> chores = choresBetween(hall, before(draft, index), act.fitting, act.design);
  if (!act.chores.empty()) sortLike(chores, act.chores);
  Schedule schedule(hall, act.scene->walks, before(draft, index),
                    previous != nullptr ? previous->end : scenes_.level().start, act.design, act.fitting,
                    std::move(chores), crew());
  schedule.improve(tries, dice_, stop_);
  if (rival && began + schedule.time() < *rival + *rival / 24) schedule.improve(closerTries, dice_, stop_);
  act.chores = schedule.chores();
  act.end = schedule.end();
  act.time = began + schedule.time();
}

void Drafter::complete(Draft& draft, std::size_t first, std::optional<std::int64_t> rival) {
  for (draft.sound = first; !draft.isSound() && !stop_.now(); ++draft.sound) {
    Act& act = draft.acts[draft.sound];
    const Layout& standing = draft.sound == 0 ? withDrawn_ : before(draft, draft.sound);
    if (draft.sound > first) dropLostWorkers(act.design, standing);
    if (!act.design.holes.empty()) route(act, standing);
    fit(act, before(draft, draft.sound), standing);
    if (act.faults > 0) break;
    schedule(draft, draft.sound, act.chores.empty() ? thoroughTries : quickTries,
             std::exchange(rival, std::nullopt));
  }
  score(draft);
}

void Drafter::score(Draft& draft) const {
  if (!draft.isSound()) {
    draft.score = weightOfAct * std::ssize(draft.acts) -
                  weightOfAct * static_cast<std::int64_t>(draft.sound) + draft.acts[draft.sound].faults;
    return;
  }
  std::int64_t overdue = 0;
  std::vector<SolutionStep> steps(opening_.begin(), opening_.end());
  for (const Act& act : draft.acts) {
    overdue += std::max<std::int64_t>(act.time - act.goal.deadline, 0);
    if (options_.aim == Aim::Changes || !drawn_.empty())
      std::ranges::move(stepsOf(act.chores), std::back_inserter(steps));
  }
  const Act& last = draft.acts.back();
  draft.score = scoreOf(last.time, std::ranges::count_if(last.fitting.layout.machines(), isMovable), steps) +
                overdue * (options_.aim == Aim::Time ? 1 : 64);
}

std::int64_t Drafter::scoreOf(std::int64_t time, std::int64_t machines,
                              std::span<const SolutionStep> steps) const {
  std::int64_t changes = 0;
  std::int64_t kept = 0;
  for (const SolutionStep& step : steps) {
    changes += step.waits() ? 0 : std::max<std::int64_t>(std::ssize(step.machines), 1);
    for (const Placement& machine : step.machines) kept += std::ranges::count(drawn_, machine);
  }
  const std::int64_t counted = options_.aim == Aim::Machines  ? machines
                               : options_.aim == Aim::Changes ? changes
                                                              : 0;
  return time + counted * worthOfMachineSaved +
         std::max<std::int64_t>(std::ssize(drawn_) - kept, 0) * worthOfDrawnMachine;
}

Draft Drafter::fresh(bool plain) {
  Draft draft;
  for (Goal& goal : chooseGoals(scenes_.level(), firstOrder_, plain, dice_))
    draft.acts.push_back(blankAct(std::move(goal)));
  complete(draft, 0, std::nullopt);
  return draft;
}

Draft Drafter::redone(Draft draft, std::size_t act) {
  draft.acts[act] = blankAct(draft.acts[act].goal);
  complete(draft, act, std::nullopt);
  return draft;
}

Draft Drafter::varied(const Draft& draft) {
  std::size_t index = draft.isSound() ? dice_.below(draft.acts.size()) : draft.sound;
  if (!draft.isSound() && index > 0 && dice_.oneIn(8)) index = dice_.below(index);
  Draft other = draft;
  Act& act = other.acts[index];
  ruin(act.design, act.fitting.troubles, dice_);
  complete(other, index, draft.isSound() ? std::optional(act.time) : std::nullopt);
  return other;
}

void Drafter::refine(Draft& draft) {
  for (std::size_t index = 0; index < draft.sound; ++index)
    schedule(draft, index, thoroughTries, std::nullopt);
  score(draft);
}

} // namespace rush::solve
