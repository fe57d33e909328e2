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

Verification verdictOn(const Shift& shift) {
  Verification verification{shift.phase() == Phase::Won, shift.lossReason(), shift.result()};
  if (shift.timeLeft() == 0 && !verification.won)
    for (const std::string& stall : findStalls(shift.factory())) verification.reason += "; " + stall;
  return verification;
}

} // namespace

std::vector<std::string> findStalls(const Factory& factory) {
  struct Stall {
    int suspicion = 0;
    std::optional<MachineKind> kind; ///< none for an intake
    TilePos at;
    Status status;
  };
  std::vector<Stall> stalls;
  const auto examine = [&](std::optional<MachineKind> kind, TilePos at, const Status& status) {
    // A queue is only a symptom: of belts, just the dead end counts.
    if (kind && isConveyor(*kind) && status.reason != Reason::DeadEnd) return;
    if (const std::optional<int> suspicion = suspicionOf(status))
      stalls.push_back({*suspicion, kind, at, status});
  };
  factory.bounds().forEach([&](TilePos at) {
    if (factory.groundAt(at) == Ground::Intake) examine(std::nullopt, at, factory.doorReadoutAt(at).status);
    const std::optional<Placement> machine = factory.machineAt(at);
    if (machine && machine->at == at) examine(machine->kind, at, factory.readoutAt(at).status);
  });
  std::stable_sort(stalls.begin(), stalls.end(),
                   [](const Stall& a, const Stall& b) { return a.suspicion < b.suspicion; });
  stalls.resize(std::min(stalls.size(), mostStalls));

  std::vector<std::string> texts;
  for (const Stall& stall : stalls) {
    const std::string name = stall.kind ? machineText(*stall.kind, factory.catalog()) : tr("intake");
    texts.push_back(
        trf("the {} at {}: {}", name, tileText(stall.at), statusText(stall.status, factory.catalog())));
  }
  return texts;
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
