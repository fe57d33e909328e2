#include "game/verify.h"

#include "game/autopilot.h"
#include "game/translate.h"
#include "game/words.h"

namespace rush {
namespace {

constexpr std::size_t mostStalls = 3;

/// Lower is nearer the cause: one missing belt starves all that follows, and blocks all before it.
std::optional<int> suspicionOf(const Status& status) {
  if (status.activity == Activity::NeedsSetup || status.activity == Activity::Unpowered) return 0;
  switch (status.reason) {
  case Reason::NoRecipe:
  case Reason::NotWanted:
  case Reason::NoFuel:
  case Reason::NoBeltOnIntake: return 0;
  case Reason::DeadEnd:
  case Reason::SupplyUsedUp:
  case Reason::LowPower: return 1;
  default: break;
  }
  if (status.activity == Activity::Blocked) return 2;
  return status.activity == Activity::Starved ? std::optional(3) : std::nullopt;
}

/// A queue is only a symptom. Of belts just the last one counts, if nothing is there to take from it.
bool endsInNothing(const Factory& factory, const Placement& belt) {
  const std::optional<Placement> next = factory.machineAt(step(belt.exit(), belt.facing));
  if (next && isConveyor(next->kind) && next->facing != opposite(belt.facing)) return false;
  return std::none_of(allFacings.begin(), allFacings.end(), [&](Facing way) {
    const std::optional<Placement> taker = factory.machineAt(step(belt.exit(), way));
    if (!taker) return false;
    if (taker->kind == MachineKind::Arm) return taker->facing == way;
    return taker->kind == MachineKind::Combiner &&
           (taker->facing == leftOf(way) || taker->facing == rightOf(way));
  });
}

std::string stallText(const Stall& stall, const Catalog& catalog) {
  return trf("the {} at {}: {}", stall.kind ? machineText(*stall.kind, catalog) : tr("intake"),
             tileText(stall.at), statusText(stall.status, catalog));
}

Verification verdictOn(const Shift& shift) {
  Verification verification{shift.phase() == Phase::Won, shift.lossReason(), shift.result()};
  if (shift.timeLeft() == 0 && !verification.won)
    for (const Stall& stall : findStalls(shift.factory()))
      verification.reason += "; " + stallText(stall, shift.factory().catalog());
  return verification;
}

} // namespace

std::vector<Stall> findStalls(const Factory& factory) {
  std::vector<Stall> stalls;
  factory.bounds().forEach([&](TilePos at) {
    if (factory.groundAt(at) == Ground::Intake)
      stalls.push_back({std::nullopt, at, factory.doorReadoutAt(at).status});
    const std::optional<Placement> machine = factory.machineAt(at);
    if (!machine || machine->at != at) return;
    const Status status = factory.readoutAt(at).status;
    if (!isConveyor(machine->kind) || (status.reason == Reason::DeadEnd && endsInNothing(factory, *machine)))
      stalls.push_back({machine->kind, at, status});
  });
  std::erase_if(stalls, [](const Stall& stall) { return !suspicionOf(stall.status); });
  std::stable_sort(stalls.begin(), stalls.end(), [](const Stall& a, const Stall& b) {
    return suspicionOf(a.status) < suspicionOf(b.status);
  });
  stalls.resize(std::min(stalls.size(), mostStalls));
  return stalls;
}

Verification verifySolution(std::shared_ptr<const Level> level, const std::atomic<bool>& stop) {
  Shift shift(std::move(level));
  if (shift.sandbox()) return {.reason = tr("the level has no order to fill")};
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
  if (shift->over()) return verdictOn(*shift);
  return {.reason = tr("the replay ends before the last order is filled"), .result = shift->result()};
}

} // namespace rush
