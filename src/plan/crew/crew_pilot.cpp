#include "plan/crew/crew_pilot.h"

#include "game/building/siting.h"
#include "plan/errands.h"

namespace rush {
namespace {

/// Nobody looks further than this many jobs past the first that is not done.
constexpr std::size_t jobsInSight = 300;
/// Whoever has nothing to do looks again this often, and whenever a job is done.
constexpr Tick lookEvery = 10;
constexpr int mostRefusals = 12;

} // namespace

CrewPilot::CrewPilot(const Level& level, Sharing sharing) : steps_(level.solution), sharing_(sharing) {
  if (sharing.hands > 1) jobs_ = jobsOf(steps_, sharing.ordering);
  for (std::size_t id = 0; id < sharing.hands; ++id) hands_.emplace_back(static_cast<PlayerId>(id));
}

std::size_t CrewPilot::step() const {
  if (hands_.size() == 1) return hands_.front().pilot.step();
  return first_ < jobs_.size() ? jobs_[first_].step : steps_.size();
}

void CrewPilot::act(Shift& shift) {
  if (hands_.size() == 1) {
    hands_.front().pilot.act(shift);
    return fail(hands_.front().pilot.failure());
  }
  if (shift.phase() == Phase::Plan) shift.perform(Action::begin());
  if (!failure().empty()) return;
  while (first_ < jobs_.size() && stepOf(first_).waits() && waiter_.work(shift, jobs_[first_].step, 0)) {
    finish(first_);
    progressAt_ = shift.elapsed();
  }
  for (Hand& hand : hands_) keepBusy(shift, hand);
  watchForDeadlock(shift);
}

const Placement* CrewPilot::stockFor(const Shift& shift, std::size_t job) const {
  if (stepOf(job).machines.empty()) return nullptr;
  const Placement& machine = stepOf(job).machines[jobs_[job].part];
  const std::optional<Placement> standing = shift.factory().machineAt(machine.at);
  return standing && standing->kind == machine.kind ? nullptr : &machine;
}

bool CrewPilot::isReady(const Shift& shift, std::size_t job) const {
  if (job == first_) return true;
  const auto done = [this](std::size_t earlier) { return jobs_[earlier].left == 0; };
  if (first_ < jobs_[job].fence || !std::ranges::all_of(jobs_[job].after, done)) return false;
  // The far end of a tunnel that is still to be lifted may be in the way.
  const Placement* machine = stockFor(shift, job);
  return machine == nullptr || shift.factory().obstacleTo(*machine) == Obstacle::None;
}

bool CrewPilot::isOpenTo(const Hand& hand, std::size_t job) const {
  if (stepOf(job).waits() || std::ranges::count(hand.refused, job) > 0) return false;
  // A run of belts is one walk, and so one hand's, unless that hand is waiting further along it.
  const auto isOnIt = [&](const Hand& mate) {
    return mate.id != hand.id && mate.job && jobs_[*mate.job].step == jobs_[job].step && *mate.job <= job;
  };
  return std::ranges::count_if(hands_, isOnIt) < jobs_[job].left;
}

bool CrewPilot::isPossible(const Shift& shift, const Hand& hand, std::size_t job) const {
  const Player& player = shift.player(hand.id);
  const SolutionStep& step = stepOf(job);
  const bool tied = !player.slot.empty() && !player.slot.home;
  const auto canHave = [&](const Placement& machine) {
    return hasAtHand(shift, player, machine) || (!tied && fetching(shift, player, machine));
  };
  const auto canWalkTo = [&](TilePos at) { return canGetTo(shift, player, at); };
  const auto canDeliver = [&] { return canWalkTo(step.to) || placeToThrowFrom(shift, player, step.to); };
  switch (step.kind) {
  case SolutionStep::Kind::Place: {
    const Placement* machine = stockFor(shift, job);
    return (machine == nullptr || canHave(*machine)) && canWalkTo(step.machines[jobs_[job].part].at);
  }
  case SolutionStep::Kind::Pass:
    return canHave({.kind = step.machine, .at = step.to, .item = step.item}) && canDeliver();
  case SolutionStep::Kind::Carry:
    return !tied && canWalkTo(step.at) && std::ranges::all_of(step.via, canWalkTo) && canDeliver();
  case SolutionStep::Kind::Lift: return !tied && canWalkTo(step.at);
  case SolutionStep::Kind::Sweep:
  case SolutionStep::Kind::Flip:
  case SolutionStep::Kind::Walk: return canWalkTo(step.at);
  default: return true;
  }
}

std::optional<std::size_t> CrewPilot::choose(const Shift& shift, const Hand& hand) const {
  const auto firstThat = [&](auto suits) -> std::optional<std::size_t> {
    for (std::size_t job = first_; job < std::min(first_ + jobsInSight, jobs_.size()); ++job)
      if (isOpenTo(hand, job) && suits(job) && isPossible(shift, hand, job)) return job;
    return std::nullopt;
  };
  const auto holdsFor = [&](std::size_t job) {
    const Placement* machine = stockFor(shift, job);
    return machine != nullptr && hasAtHand(shift, shift.player(hand.id), *machine);
  };
  if (const auto job = firstThat([&](std::size_t each) { return holdsFor(each) && isReady(shift, each); }))
    return job;
  // While a mate is clearing the way, it waits with what it holds rather than fetch something else.
  if (std::ranges::any_of(hands_, &Hand::begun))
    if (const auto job = firstThat([&](std::size_t each) {
          return holdsFor(each) && (sharing_.ordering == Ordering::Whole || jobs_[each].fence <= first_);
        }))
      return job;
  return firstThat([](std::size_t) { return true; });
}

void CrewPilot::finish(std::size_t job) {
  --jobs_[job].left;
  while (first_ < jobs_.size() && jobs_[first_].left == 0) ++first_;
  for (Hand& hand : hands_) hand.refused.clear();
  refusals_ = 0;
}

void CrewPilot::keepBusy(Shift& shift, Hand& hand) {
  const bool free = hand.pilot.isFree(shift);
  if (const std::string failure = hand.pilot.failure(); !failure.empty()) {
    // A mate may have been quicker, or may be able to get there.
    if (++refusals_ > mostRefusals) return fail(failure);
    if (hand.job) hand.refused.push_back(*hand.job);
    hand.pilot = Autopilot(hand.id, shift);
    hand.job.reset();
    hand.begun = false;
    return;
  }
  if (!free) return;
  if (hand.begun) {
    if (!hand.pilot.work(shift, jobs_[*hand.job].step, jobs_[*hand.job].part)) return;
    finish(*hand.job);
    progressAt_ = shift.elapsed();
    hand.begun = false;
  }
  if (shift.elapsed() > progressAt_ + 1 && shift.elapsed() % lookEvery != 0) return;

  hand.job = choose(shift, hand);
  const bool hasWork = hand.job && isReady(shift, *hand.job);
  if (!hasWork && !steps_.empty() && hand.pilot.mendInSpareTime()) return hand.job.reset();
  if (!hand.job) {
    if (shift.player(hand.id).slot.home) shift.perform(Action::putBack().by(hand.id));
    return;
  }
  const Job& job = jobs_[*hand.job];
  hand.begun = hasWork;
  if (!hand.begun)
    hand.pilot.prepare(shift, job.step, job.part);
  else
    keepBusy(shift, hand);
}

void CrewPilot::watchForDeadlock(Shift& shift) {
  const bool moving =
      first_ == jobs_.size() || stepOf(first_).waits() || std::ranges::any_of(hands_, &Hand::begun);
  stalledFor_ = moving ? 0 : stalledFor_ + 1;
  if (stalledFor_ < ticksPerSecond) return;
  const auto idle =
      std::ranges::find_if(hands_, [&](const Hand& hand) { return !shift.player(hand.id).errand; });
  if (idle == hands_.end()) return;
  // Nobody can do the next job. Whoever tries it anyway finds out why.
  for (Hand& hand : hands_) {
    hand.job.reset();
    if (shift.player(hand.id).slot.home) shift.perform(Action::putBack().by(hand.id));
  }
  const auto able =
      std::ranges::find_if(hands_, [&](const Hand& hand) { return isPossible(shift, hand, first_); });
  Hand& volunteer = able == hands_.end() ? *idle : *able;
  volunteer.job = first_;
  volunteer.begun = true;
}

} // namespace rush
