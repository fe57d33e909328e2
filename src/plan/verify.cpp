#include "plan/verify.h"

#include "base/translate.h"
#include "game/reports/stall.h"
#include "plan/autopilot.h"

namespace rush {

Verification verdictOn(const Shift& shift) {
  Verification verification{shift.phase() == Phase::Won, shift.lossReason(), shift.result()};
  if (!verification.won)
    for (const Stall& stall : findStalls(shift.factory()))
      verification.reason += "; " + stallText(stall, shift.factory());
  return verification;
}

Verification verifySolution(std::shared_ptr<const Level> level, const std::atomic<bool>& stop) {
  Shift shift(std::move(level));
  if (!shift.rules().ends) return {.reason = tr("the level has no order to fill")};
  const auto autopilot = std::make_shared<Autopilot>();
  shift.setPilot(autopilot);
  while (!shift.over() && autopilot->failure().empty() && !stop) shift.tick();
  if (!shift.over()) return {.reason = autopilot->failure(), .result = shift.result()};

  Verification verification = verdictOn(shift);
  const std::vector<SolutionStep>& steps = shift.level().solution;
  if (verification.won) return verification;
  if (steps.empty()) verification.reason = trf("the level has no solution, and {}", verification.reason);
  if (autopilot->step() < steps.size())
    verification.reason = trf("{} (step {}, line {})", verification.reason, autopilot->step() + 1,
                              steps[autopilot->step()].line);
  return verification;
}

Verification verifyReplay(const Replay& replay) {
  const std::unique_ptr<Shift> shift = watchReplay(replay);
  while (!shift->over() && shift->elapsed() < std::min(replay.length, lastTick)) shift->tick();
  if (const std::string& failure = shift->pilot()->failure(); !failure.empty())
    return {.reason = failure, .result = shift->result()};
  if (shift->over()) return verdictOn(*shift);
  return {.reason = tr("the replay ends before the last order is filled"), .result = shift->result()};
}

} // namespace rush
