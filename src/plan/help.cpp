#include "plan/help.h"

#include "game/building/siting.h"
#include "level/solution.h"

namespace rush {

Advice partOf(Advice advice) {
  std::vector<Placement>& ghosts = advice.ghosts;
  const auto belt = [](const Placement& machine) { return isBelt(machine.kind); };
  if (std::ranges::all_of(ghosts, belt))
    ghosts.resize((ghosts.size() + 1) / 2);
  else
    std::erase_if(ghosts, belt);
  return advice;
}

std::optional<Advice> adviceFromSolution(const Shift& shift) {
  const Level& level = shift.level();
  const Factory& factory = shift.factory();
  const Factory atStart(level.catalog, level.floor, {}, level.machines);
  Factory solved(level.catalog, level.floor, {}, level.machines);
  InstantBuilder builder(solved, shift.orderProgress());
  builder.follow(level.solution);
  const std::span done = std::span(level.solution).first(builder.step());
  const auto stands = [](const Placement& machine, const Factory& in) {
    const std::optional<Placement> standing = in.machineAt(machine.at);
    return standing && tidied(*standing) == tidied(machine);
  };

  Advice advice;
  for (const Placement& machine : factory.machinesIn(factory.bounds())) {
    if (stands(machine, solved)) continue;
    const auto places = [&](const SolutionStep& step) {
      return std::ranges::any_of(step.machines,
                                 [&](const Placement& own) { return tidied(own) == tidied(machine); });
    };
    if (!stands(machine, atStart) && std::ranges::none_of(done, places)) return std::nullopt;
    const auto lifts = [&](const SolutionStep& step) {
      return step.kind == SolutionStep::Kind::Lift && factory.machineAt(step.at) == machine;
    };
    if (std::ranges::any_of(done, lifts)) advice.lifts.push_back(machine.at);
  }
  for (const Placement& machine : solved.machinesIn(solved.bounds()))
    if (stands(machine, atStart) && !stands(machine, factory)) return std::nullopt;
  for (const SolutionStep& step : done)
    for (const Placement& machine : step.machines)
      if (stands(machine, solved) && !stands(machine, factory)) advice.ghosts.push_back(machine);
  return advice.empty() ? std::nullopt : std::optional(std::move(advice));
}

} // namespace rush
