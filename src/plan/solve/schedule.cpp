#include "plan/solve/schedule.h"

#include <numeric>

namespace rush::solve {
namespace {

constexpr std::int64_t fineForImpossibleStep = 60 * ticksPerSecond;
constexpr std::int64_t fineForCuttingOff = 4 * ticksPerSecond;
constexpr Tick notYet = -1;

} // namespace

Schedule::Schedule(const Hall& hall, Walks& walks, const Layout& before, TilePos start, const Design& design,
                   const Fitting& fitting, std::vector<Chore> chores, std::size_t crew)
    : hall_(hall), walks_(walks), start_(start), crew_(static_cast<std::int64_t>(crew)),
      chores_(std::move(chores)), flow_(hall, design, fitting, listCalls(before)),
      fine_(fineForCuttingOff * countCutOff(fitting)), sequence_(chores_.size()) {
  const ByKind<int> standing = countMovable(before);
  for (const MachineKind kind : allKinds) racked_[kind] = hall.owned(kind) - standing[kind];
  std::iota(sequence_.begin(), sequence_.end(), 0);
  time_ = forecast(sequence_, end_);
}

Grid<int> Schedule::listCalls(const Layout& before) {
  int slots = 1;
  Grid<int> lifts(hall_.area(), 0);
  for (const Chore& chore : chores_)
    if (const SolutionStep& step = chore.steps[0]; step.kind == SolutionStep::Kind::Lift) {
      before.at(step.at)->forEachTile([&](TilePos at) { lifts.edit(at) = slots; });
      ++slots;
    }
  Grid<int> places(hall_.area(), 0);
  for (const Chore& chore : chores_) {
    std::vector<Call>& calls = calls_.emplace_back();
    for (const SolutionStep& step : chore.steps) {
      if (step.kind == SolutionStep::Kind::Lift)
        calls.push_back({Call::Kind::Lift, before.at(step.at)->kind, step.at, lifts[step.at]});
      if (step.kind == SolutionStep::Kind::Flip)
        calls.push_back({Call::Kind::Place, MachineKind::Switch, step.at, places.edit(step.at) = slots++});
      for (const Placement& machine : step.machines) {
        if (!onlyTurns(before.at(machine.at), machine))
          calls.push_back({Call::Kind::Fetch, machine.kind, machine.at});
        const Call::Kind kind = &machine == step.machines.data() ? Call::Kind::Place : Call::Kind::Lay;
        Call call{kind, machine.kind, machine.at, places.edit(machine.at) = slots++};
        machine.forEachTile([&](TilePos at) { call.after = std::max(call.after, lifts[at]); });
        calls.push_back(call);
        call.at = machine.exit();
        if (machine.span > 0) calls.push_back(call);
      }
      calls.back().pauses = true;
    }
  }
  built_.resize(slots);
  return places;
}

/// Tiles to work on, and racks, that the finished factory keeps the character from. The sequence may still
/// work.
int Schedule::countCutOff(const Fitting& fitting) const {
  if (!walks_.knowsWalls()) return 0;
  Grid<std::uint8_t> reached(hall_.area(), 0);
  const std::vector<Rack>& reels = hall_.racks(MachineKind::Belt);
  const auto enter = [&](TilePos at) {
    const Placement* machine = fitting.layout.at(at);
    if (reached[at] != 0 || !hall_[at].walkable || (machine != nullptr && !isBelt(machine->kind)))
      return false;
    return (reached.edit(at) = 1) != 0;
  };
  const TilePos seed = reels.empty() ? start_ : walks_.walk(start_, reels[0].at).end;
  enter(seed);
  flood(seed, enter);

  const auto cutOff = [&](TilePos target) {
    return !hall_.anyStand(target, [&](TilePos at) { return reached[at] != 0; });
  };
  int count = 0;
  for (const std::vector<Call>& calls : calls_)
    count += std::ranges::any_of(calls, [&](const Call& call) {
      const std::vector<Rack>& racks = hall_.racks(call.machine);
      return call.kind == Call::Kind::Fetch ? racks.size() == 1 && cutOff(racks[0].at) : cutOff(call.at);
    });
  return count;
}

const Rack* Schedule::bestRack(TilePos from, const Call& call) {
  const std::vector<Rack>& racks = hall_.racks(call.machine);
  if (racks.size() <= 1) return racks.data();
  return &*std::ranges::min_element(racks, {}, [&](const Rack& rack) {
    const Walks::Leg there = walks_.walk(from, rack.at);
    return there.time + walks_.walk(there.end, call.at).time;
  });
}

std::int64_t Schedule::forecast(const std::vector<int>& sequence, TilePos& end) {
  const Tick pause = hall_.rates().autopilotPause;
  std::fill(built_.begin() + 1, built_.end(), notYet);
  ByKind<int> left = racked_;
  MachineKind heldKind = MachineKind::Belt;
  int held = 0;
  std::int64_t now = 0;
  std::int64_t fines = fine_;
  end = start_;
  const auto walkTo = [&](TilePos target, Tick least) {
    const Walks::Leg leg = walks_.walk(end, target);
    now += std::max(leg.time, least);
    end = leg.end;
  };
  for (const int chore : sequence)
    for (const Call& call : calls_[chore]) {
      if (call.kind == Call::Kind::Fetch) {
        if (left[call.machine]-- <= 0) fines += fineForImpossibleStep;
        if ((heldKind != call.machine || held == 0) && !hall_.racks(call.machine).empty()) {
          const Rack* rack = bestRack(end, call);
          walkTo(rack->at, 0);
          now += pause;
          heldKind = call.machine;
          held = isBelt(heldKind) ? never : std::min(rack->stack, rack->count);
        }
        --held;
        continue;
      }
      walkTo(call.at, call.kind == Call::Kind::Lay ? walks_.ticksPerTile() : 0);
      if (built_[call.after] == notYet) fines += fineForImpossibleStep;
      built_[call.slot] = capped(now / crew_ + 1);
      if (call.pauses) now += pause;
      if (call.kind != Call::Kind::Lift) continue;
      ++left[heldKind = call.machine];
      held = isBelt(heldKind) ? never : 1;
    }
  // Of two sequences that deliver alike, the one with less walking leaves more room for the next change.
  return std::max(flow_.finish(built_), now / crew_) + now / 32 + fines;
}

void Schedule::improve(int tries, Dice& dice, Stop& stop) {
  const int count = static_cast<int>(sequence_.size());
  std::vector<int> current = sequence_;
  std::vector<int> changed;
  std::int64_t time = time_;
  const int all = std::min(tries, 4 * count * count);
  for (int tried = 0; tried < all && count > 1 && !stop; ++tried) {
    changed = current;
    const int length = std::min(dice.oneIn(2) ? 1 : dice.between(2, 8), count - 1);
    const auto from = changed.begin() + dice.below(count - length + 1);
    const auto to = changed.begin() + dice.below(count - length + 1);
    if (dice.oneIn(6)) std::reverse(from, from + length);
    if (length == 1 && dice.oneIn(4))
      std::iter_swap(from, to);
    else if (to < from)
      std::rotate(to, from, from + length);
    else
      std::rotate(from, from + length, to + length);
    TilePos end;
    const std::int64_t changedTime = forecast(changed, end);
    // A long search can afford to go uphill at first.
    if (changedTime > time + std::min(all - tried, 4000) / 100) continue;
    current.swap(changed);
    time = changedTime;
    if (time > time_) continue;
    sequence_ = current;
    time_ = time;
    end_ = end;
  }
}

std::vector<Chore> Schedule::chores() const {
  std::vector<Chore> sorted;
  sorted.reserve(sequence_.size());
  for (const int chore : sequence_) sorted.push_back(chores_[chore]);
  return sorted;
}

} // namespace rush::solve
