#include "plan/help.h"

#include "game/building/siting.h"
#include "level/solution.h"

namespace rush {

std::vector<Placement> solutionGhosts(const Shift& shift, Reveal reveal) {
  const Level& level = shift.level();
  Factory solved(level.catalog, level.floor, {}, level.machines);
  InstantBuilder builder(solved, shift.orderProgress());
  builder.follow(level.solution);
  const auto stands = [](const Placement& machine, const Factory& factory) {
    const std::optional<Placement> standing = factory.machineAt(machine.at);
    return standing && tidied(*standing) == tidied(machine);
  };
  std::vector<Placement> missing;
  for (const SolutionStep& step : std::span(level.solution).first(builder.step()))
    for (const Placement& machine : step.machines)
      if (stands(machine, solved) && !stands(machine, shift.factory())) missing.push_back(machine);
  if (reveal == Reveal::All) return missing;

  const auto belt = [](const Placement& machine) { return isBelt(machine.kind); };
  if (std::all_of(missing.begin(), missing.end(), belt))
    missing.resize((missing.size() + 1) / 2);
  else
    std::erase_if(missing, belt);
  return missing;
}

} // namespace rush
