#include "plan/autopilot.h"

#include "base/translate.h"
#include "game/building/siting.h"
#include "game/events/happenings.h"
#include "game/events/omens.h"
#include "game/reports/words.h"
#include "game/walking/footing.h"
#include "plan/crew/crew_par.h"
#include "plan/errands.h"
#include "plan/foresight.h"

#include <utility>

namespace rush {

void Autopilot::act(Shift& shift) {
  if (shift.phase() == Phase::Plan) shift.perform(Action::begin());
  const std::vector<SolutionStep>& steps = shift.level().solution;
  if (isFree(shift) && !steps.empty() && (follow(steps) || steps[step()].waits())) mendInSpareTime();
}

bool Autopilot::isFree(Shift& shift) {
  shift_ = &shift;
  std::optional<TilePos> caughtAt;
  for (const Event& event : events_.read(shift.events())) {
    if (event.player != player_) continue;
    if (event.kind == Event::Kind::Refused) giveUp(event.text);
    if (event.kind == Event::Kind::Caught && event.item != noItem) caughtAt = event.at;
  }
  // The solution counts on finding it where it was thrown to.
  if (caughtAt) perform(Action::putDown(*caughtAt), true);
  if (!failure().empty() || player().errand) return false;
  idleTicks_ = std::min(idleTicks_ + 1, longestTime);
  if (pauseOwed_ && idleTicks_ < shift.factory().catalog().rates().autopilotPause) return false;
  pauseOwed_ = false;
  return true;
}

bool Autopilot::work(Shift& shift, std::size_t step, std::size_t part) {
  shift_ = &shift;
  skipTo(step);
  const SolutionStep& whole = shift.level().solution[step];
  if (whole.kind == SolutionStep::Kind::Carry) return carryOne(whole);
  if (whole.kind != SolutionStep::Kind::Place) return attempt(whole);
  deedsDone_ = part;
  const bool done = placeOne(whole.machines[part], part + 1 == whole.machines.size());
  deedsDone_ = 0;
  return done;
}

void Autopilot::prepare(Shift& shift, std::size_t step, std::size_t part) {
  shift_ = &shift;
  skipTo(step);
  const SolutionStep& whole = shift.level().solution[step];
  TilePos site = whole.at;
  if (whole.kind == SolutionStep::Kind::Place) {
    const Placement& machine = whole.machines[part];
    site = machine.at;
    if (!hasAtHand(shift, player(), machine))
      if (const std::optional<Action> fetch = fetching(shift, player(), machine))
        return perform(*fetch, true);
  }
  if (canReach(shift.factory(), player().character.position(), site)) return;
  if (const std::optional<TilePos> place = nearestOf(shift, player(), placesToStand(shift.factory(), site)))
    perform(Action::walkTo(*place), false);
}

bool Autopilot::waitForEvent(std::size_t event, std::int64_t firings) {
  return shift_->happenings().agenda.timesFired(event) >= firings;
}

bool Autopilot::mend(TilePos at) {
  if (!shift_->factory().isBroken(at)) return true;
  perform(Action::mend(at), true);
  return false;
}

bool Autopilot::mendInSpareTime() {
  const std::optional<TilePos> robot = breakdownFor(*shift_, player());
  return robot && !mend(*robot);
}

bool Autopilot::doOnce(const Action& action) {
  if (std::exchange(deedsDone_, 0) > 0) return true;
  deedsDone_ = 1;
  perform(action, true);
  return false;
}

bool Autopilot::place(std::span<const Placement> machines) {
  for (; deedsDone_ < machines.size(); ++deedsDone_)
    if (!placeOne(machines[deedsDone_], deedsDone_ + 1 == machines.size())) return false;
  deedsDone_ = 0;
  return true;
}

bool Autopilot::placeOne(const Placement& wanted, bool endsStep) {
  const Placement machine = tidied(wanted);
  const std::optional<Placement> standing = shift_->factory().machineAt(machine.at);
  if (!standing || tidied(*standing) != machine) {
    build(machine, endsStep);
    return false;
  }
  inPlace_ = false;
  return true;
}

void Autopilot::build(const Placement& machine, bool endsStep) {
  const Shift& shift = *shift_;
  const Catalog& catalog = shift.factory().catalog();
  const Slot& slot = player().slot;
  if (const Verdict site = judgeSite(shift.factory(), machine); !site.allowed)
    return giveUp(trf("the {} cannot go at {}: {}", machineText(machine.kind, catalog), tileText(machine.at),
                      site.reason));
  const std::optional<Placement> standing = shift.factory().machineAt(machine.at);
  if (standing && standing->kind == machine.kind)
    return perform(Action::rotate(machine.at, quartersBetween(standing->facing, machine.facing)), endsStep);
  if (!hasAtHand(shift, player(), machine)) return fetch(machine);
  if (mayYetOpenGate(shift) && !nearestOf(shift, player(), placesToStand(shift.factory(), machine.at)))
    return bideTime();

  if (machine.kind == MachineKind::Tunnel && slot.tunnelEntrance != machine.at) {
    Placement entrance = machine;
    entrance.span = 0;
    return perform(Action::build({entrance}), false);
  }
  if (!inPlace_ && !isBelt(machine.kind) && !shift.rules().instant) {
    inPlace_ = true;
    if (const std::optional<TilePos> side = sideToBuildFrom(shift, player(), step(), machine))
      return perform(Action::walkTo(*side), false);
  }
  // Belts that need no walking are still laid at walking pace.
  const Action action = Action::build({machine}).by(player_);
  const bool tooSoon = deedsDone_ > 0 && idleTicks_ < unitsPerTile / catalog.rates().walkSpeed;
  if (!tooSoon || !shift.query(action).inReach) perform(action, endsStep);
}

void Autopilot::fetch(const Placement& machine) {
  if (const std::optional<Action> fetch = fetching(*shift_, player(), machine)) return perform(*fetch, true);
  if (mayYetStock(*shift_, machine.kind) || mayYetOpenGate(*shift_)) return bideTime();
  // Trying one that is out of reach gives the reason.
  if (const Rack* rack = shift_->stock().stockedRack(machine)) return perform(Action::take(rack->at), true);
  giveUp(trf("no {} is left on a rack for {}", machineText(machine.kind, shift_->factory().catalog()),
             tileText(machine.at)));
}

void Autopilot::bideTime() {
  if (mendInSpareTime()) return;
  pauseOwed_ = true;
  idleTicks_ = 0;
}

void Autopilot::perform(const Action& action, bool pauseAfter) {
  const Verdict verdict = shift_->perform(action.by(player_));
  if (!verdict.allowed) giveUp(verdict.reason);
  pauseOwed_ = pauseAfter;
  idleTicks_ = 0;
}

void Autopilot::giveUp(const std::string& reason) {
  const std::vector<SolutionStep>& steps = shift_->level().solution;
  if (step() < steps.size()) fail(trf("{} (step {}, line {})", reason, step() + 1, steps[step()].line));
}

std::unique_ptr<Shift> watchAutopilot(std::shared_ptr<const Level> level) {
  if (level->leastCrew > 1) return watchAutopilot(level, level->leastCrew);
  auto shift = std::make_unique<Shift>(std::move(level));
  shift->setPilot(std::make_shared<Autopilot>());
  return shift;
}

} // namespace rush
