#include "plan/verify.h"

#include "base/translate.h"
#include "game/reports/stall.h"
#include "plan/autopilot.h"
#include "plan/crew/crew_par.h"

namespace rush {

Verification verdictOn(const Shift& shift) {
  Verification verification{shift.phase() == Phase::Won, shift.lossReason(), shift.result()};
  if (!verification.won)
    for (const Stall& stall : findStalls(shift.factory()))
      verification.reason += "; " + stallText(stall, shift.factory());
  return verification;
}

Verification verifySolution(std::shared_ptr<const Level> level, const std::atomic<bool>& stop) {
  if (level->leastCrew > 1) return verifyWithCrew(level, level->leastCrew, stop);
  Shift shift(std::move(level));
  if (!shift.rules().ends) return {.reason = tr("the level has no order to fill")};
  const auto autopilot = std::make_shared<Autopilot>();
  shift.setPilot(autopilot);
  while (!shift.over() && autopilot->failure().empty() && !stop) shift.tick();
  return verdictOnSolution(shift, autopilot->step());
}

Verification verdictOnSolution(const Shift& shift, std::size_t step) {
  if (!shift.over()) return {.reason = shift.pilot()->failure(), .result = shift.result()};

  Verification verification = verdictOn(shift);
  const std::vector<SolutionStep>& steps = shift.level().solution;
  if (verification.won) return verification;
  if (steps.empty()) verification.reason = trf("the level has no solution, and {}", verification.reason);
  if (step < steps.size())
    verification.reason = trf("{} (step {}, line {})", verification.reason, step + 1, steps[step].line);
  return verification;
}

Verification verifyReplay(const Replay& replay) {
  const std::unique_ptr<Shift> shift = watchReplay(replay);
  while (!shift->over() && shift->elapsed() < std::min(replay.length, lastTick)) shift->tick();
  if (const std::string& failure = shift->pilot()->failure(); !failure.empty())
    return {.reason = failure, .result = shift->result()};
  if (shift->phase() == Phase::Won)
    if (const std::optional<Medals> medals = medalsForCrew(replay.level, shift->crewSize()))
      shift->setMedalTimes(shift->crewSize(), *medals);
  if (shift->over()) return verdictOn(*shift);
  return {.reason = tr("the replay ends before the last order is filled"), .result = shift->result()};
}

} // namespace rush
