#include "game/help.h"

#include "game/autopilot.h"
#include "game/verify.h"

namespace rush {

std::vector<Placement> solutionGhosts(const Shift& shift, Reveal reveal) {
  Sketch layout;
  std::vector<Placement> inOrderBuilt;
  for (const SolutionStep& step : shift.level().solution) {
    if (step.kind == SolutionStep::Kind::Wait && step.order > shift.orderProgress().index) break;
    if (step.kind == SolutionStep::Kind::Lift) layout.erase(step.at);
    for (const Placement& machine : step.machines) layout.add(machine);
    inOrderBuilt.insert(inOrderBuilt.end(), step.machines.begin(), step.machines.end());
  }
  std::vector<Placement> missing;
  for (const Placement& machine : inOrderBuilt) {
    const Placement* kept = layout.ghostAt(machine.at);
    if (kept != nullptr && *kept == machine && shift.factory().machineAt(machine.at) != machine)
      missing.push_back(machine);
  }
  if (reveal == Reveal::All) return missing;

  const auto belt = [](const Placement& machine) { return isBelt(machine.kind); };
  if (std::all_of(missing.begin(), missing.end(), belt))
    missing.resize((missing.size() + 1) / 2);
  else
    std::erase_if(missing, belt);
  return missing;
}

std::unique_ptr<Shift> watchAutopilot(std::shared_ptr<const Level> level) {
  auto shift = std::make_unique<Shift>(std::move(level));
  shift->setPilot(std::make_shared<Autopilot>());
  return shift;
}

std::optional<Result> parOf(std::shared_ptr<const Level> level) {
  const Verification verification = verifySolution(std::move(level));
  return verification.won ? std::optional(verification.result) : std::nullopt;
}

} // namespace rush
