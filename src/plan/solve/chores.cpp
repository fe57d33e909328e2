#include "plan/solve/chores.h"

namespace rush::solve {
namespace {

SolutionStep liftStep(TilePos at) { return {.kind = SolutionStep::Kind::Lift, .at = at}; }

/// Each as long as it can be, in the direction of its items.
std::vector<std::vector<Placement>> runsOf(Layout belts) {
  const auto follows = [&](TilePos at, Facing side, MachineKind kind) {
    const Placement* before = belts.at(step(at, side));
    return before != nullptr && before->kind == kind && before->facing == opposite(side);
  };
  std::vector<std::vector<Placement>> runs;
  for (const bool loops : {false, true})
    for (const Placement& head : std::vector(belts.machines())) {
      if (belts.at(head.at) == nullptr || (!loops && std::ranges::any_of(allFacings, [&](Facing side) {
            return follows(head.at, side, head.kind);
          })))
        continue;
      std::vector<Placement>& run = runs.emplace_back();
      for (const Placement* belt = &head; belt != nullptr && belt->kind == head.kind;
           belt = belts.at(step(run.back().at, run.back().facing))) {
        run.push_back(*belt);
        belts.remove(run.back().at);
      }
    }
  return runs;
}

int safeRank(const Chore& chore) {
  if (chore.steps[0].kind == SolutionStep::Kind::Lift) return chore.steps.size() == 1 ? 0 : 1;
  if (chore.steps[0].machines.empty()) return 4;
  const MachineKind kind = chore.steps[0].machines[0].kind;
  return isLineRobot(kind) ? 2 : isBelt(kind) ? 3 : 4;
}

} // namespace

bool onlyTurns(const Placement* standing, const Placement& wanted) {
  return standing != nullptr && standing->kind == wanted.kind && standing->at == wanted.at &&
         standing->item == wanted.item && wanted.kind != MachineKind::Tunnel;
}

std::vector<Chore> choresBetween(const Hall& hall, const Layout& before, const Fitting& after,
                                 const Design& design) {
  std::vector<Placement> lifted;
  for (const Placement& machine : before.machines()) {
    const Placement* now = after.layout.at(machine.at);
    const bool stays = now != nullptr && (*now == machine || onlyTurns(&machine, *now) ||
                                          (isBelt(now->kind) && isBelt(machine.kind)));
    if (!stays && isMovable(machine)) lifted.push_back(machine);
  }

  std::vector<Chore> chores;
  const auto add = [&](std::vector<Placement> machines) -> Chore& {
    const Placement first = machines[0];
    const int user = after.users[first.at];
    const int likeness =
        (user >= 0 ? design.parts[user].meets.item : noItem) << 8 | static_cast<int>(stockKind(first.kind));
    return chores.emplace_back(Chore{{{.machines = std::move(machines)}}, first.at, likeness});
  };
  Layout belts(hall.area());
  for (const Placement& machine : after.layout.machines()) {
    const Placement* there = before.at(machine.at);
    if (there != nullptr && *there == machine) continue;
    if (isFlipped(machine) && there != nullptr && serves(*there, machine)) {
      chores.push_back({{{.kind = SolutionStep::Kind::Flip, .at = machine.at, .way = machine.tuning.way}},
                        machine.at,
                        -1});
      continue;
    }
    const bool turns = onlyTurns(there, machine);
    const bool fromReel = isBelt(machine.kind) && (turns || !hall.racks(machine.kind).empty());
    if (fromReel) {
      belts.put(machine);
      continue;
    }
    Chore& chore = add({machine});
    const auto distance = [&](const Placement& other) {
      const bool suits =
          other.kind == machine.kind && (other.kind != MachineKind::Node || other.item == machine.item);
      return suits ? tilesApart(other.at, machine.at) : never;
    };
    const auto nearest = std::ranges::min_element(lifted, {}, distance);
    // Two machines can only change places by way of their racks.
    const bool blocked =
        there != nullptr && isMovable(*there) && there->kind != machine.kind && !isBelt(there->kind);
    if (blocked && !hall.racks(machine.kind).empty()) continue;
    if (turns || nearest == lifted.end() || distance(*nearest) == never) continue;
    chore.steps.insert(chore.steps.begin(), liftStep(nearest->at));
    lifted.erase(nearest);
  }
  for (std::vector<Placement>& run : runsOf(std::move(belts))) add(std::move(run));
  for (const Placement& machine : lifted) chores.push_back({{liftStep(machine.at)}, machine.at, -1});
  std::ranges::stable_sort(chores, {}, safeRank);
  return chores;
}

void sortLike(std::vector<Chore>& chores, const std::vector<Chore>& others) {
  std::vector<std::pair<std::ptrdiff_t, Chore>> ranked;
  for (Chore& chore : chores) {
    const auto unlikeness = [&](const Chore& other) {
      const int difference = other.likeness ^ chore.likeness;
      return tilesApart(other.at, chore.at) + (difference == 0            ? 0
                                               : (difference & 0xff) == 0 ? 1 << 12
                                                                          : never);
    };
    const auto like = std::ranges::min_element(others, {}, unlikeness);
    const bool found = like != others.end() && unlikeness(*like) < never;
    const std::ptrdiff_t rank = found ? like - others.begin() : safeRank(chore) < 3 ? -1 : std::ssize(others);
    ranked.emplace_back(rank, std::move(chore));
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  for (std::size_t index = 0; index < ranked.size(); ++index) chores[index] = std::move(ranked[index].second);
}

std::vector<SolutionStep> stepsOf(std::span<const Chore> chores) {
  std::vector<SolutionStep> steps;
  for (const Chore& chore : chores) steps.insert(steps.end(), chore.steps.begin(), chore.steps.end());
  return steps;
}

} // namespace rush::solve
