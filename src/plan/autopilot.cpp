#include "plan/autopilot.h"

#include "base/translate.h"
#include "game/building/siting.h"
#include "game/events/breakdowns.h"
#include "game/events/happenings.h"
#include "game/reports/words.h"
#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "plan/foresight.h"

#include <utility>

namespace rush {
namespace {

/// The one that makes the trip to the site shortest. If none can be reached, any one with stock.
const Rack* bestRack(const Shift& shift, const Placement& machine) {
  const Point from = shift.player().character.position();
  const Rack* best = shift.stock().stockedRack(machine);
  double shortest = std::numeric_limits<double>::max();
  for (const Rack& rack : shift.stock().racks()) {
    if (rack.count == 0 || !supplies(rack, machine)) continue;
    const auto route = findRoute(from, placesToStand(shift.factory(), rack.at), solidTiles(shift.factory()));
    if (!route) continue;
    const double trip = routeLength(from, *route) + lengthOf(middleOf(machine.at) - route->back());
    if (trip < shortest) best = &rack;
    shortest = std::min(trip, shortest);
  }
  return best;
}

} // namespace

void Autopilot::act(Shift& shift) {
  shift_ = &shift;
  if (shift.phase() == Phase::Plan) shift.perform(Action::begin());
  for (const Event& event : events_.read(shift.events()))
    if (event.kind == Event::Kind::Refused) giveUp(event.text);
  if (!failure().empty() || shift.player().errand) return;
  idleTicks_ = std::min(idleTicks_ + 1, longestTime);
  if (pauseOwed_ && idleTicks_ < shift.factory().catalog().rates().autopilotPause) return;
  pauseOwed_ = false;
  const std::vector<SolutionStep>& steps = shift.level().solution;
  if (!steps.empty() && (follow(steps) || steps[step()].waits())) mendInSpareTime();
}

bool Autopilot::waitForEvent(std::size_t event, std::int64_t firings) {
  return shift_->happenings().agenda.timesFired(event) >= firings;
}

bool Autopilot::mend(TilePos at) {
  if (!shift_->factory().isBroken(at)) return true;
  perform(Action::mend(at), true);
  return false;
}

void Autopilot::mendInSpareTime() {
  if (const std::optional<TilePos> robot =
          nearestBreakdown(shift_->factory(), shift_->player().character.position()))
    mend(*robot);
}

bool Autopilot::doOnce(const Action& action) {
  if (std::exchange(deedsDone_, 0) > 0) return true;
  deedsDone_ = 1;
  perform(action, true);
  return false;
}

bool Autopilot::place(std::span<const Placement> machines) {
  for (; deedsDone_ < machines.size(); ++deedsDone_) {
    const Placement machine = tidied(machines[deedsDone_]);
    const std::optional<Placement> standing = shift_->factory().machineAt(machine.at);
    if (!standing || tidied(*standing) != machine) {
      build(machine, deedsDone_ + 1 == machines.size());
      return false;
    }
    inPlace_ = false;
  }
  deedsDone_ = 0;
  return true;
}

void Autopilot::build(const Placement& machine, bool endsStep) {
  const Shift& shift = *shift_;
  const Catalog& catalog = shift.factory().catalog();
  const Slot& slot = shift.player().slot;
  if (const Verdict site = judgeSite(shift.factory(), machine); !site.allowed)
    return giveUp(trf("the {} cannot go at {}: {}", machineText(machine.kind, catalog), tileText(machine.at),
                      site.reason));
  const std::optional<Placement> standing = shift.factory().machineAt(machine.at);
  if (standing && standing->kind == machine.kind)
    return perform(Action::rotate(machine.at, quartersBetween(standing->facing, machine.facing)), endsStep);
  if (!shift.rules().unlimitedStock && !shift.stock().holds(slot, machine)) return fetch(machine);

  if (machine.kind == MachineKind::Tunnel && slot.tunnelEntrance != machine.at) {
    Placement entrance = machine;
    entrance.span = 0;
    return perform(Action::build({entrance}), false);
  }
  if (!inPlace_ && !isBelt(machine.kind) && !shift.rules().instant) {
    inPlace_ = true;
    if (const std::optional<TilePos> side = sideToBuildFrom(shift, shift.player(), step(), machine))
      return perform(Action::walkTo(*side), false);
  }
  // Belts that need no walking are still laid at walking pace.
  const Action action = Action::build({machine});
  const bool tooSoon = deedsDone_ > 0 && idleTicks_ < unitsPerTile / catalog.rates().walkSpeed;
  if (!tooSoon || !shift.query(action).inReach) perform(action, endsStep);
}

void Autopilot::fetch(const Placement& machine) {
  if (const Rack* rack = bestRack(*shift_, machine)) return perform(Action::take(rack->at), true);
  giveUp(trf("no {} is left on a rack for {}", machineText(machine.kind, shift_->factory().catalog()),
             tileText(machine.at)));
}

void Autopilot::perform(const Action& action, bool pauseAfter) {
  const Verdict verdict = shift_->perform(action);
  if (!verdict.allowed) giveUp(verdict.reason);
  pauseOwed_ = pauseAfter;
  idleTicks_ = 0;
}

void Autopilot::giveUp(const std::string& reason) {
  const std::vector<SolutionStep>& steps = shift_->level().solution;
  if (step() < steps.size()) fail(trf("{} (step {}, line {})", reason, step() + 1, steps[step()].line));
}

std::unique_ptr<Shift> watchAutopilot(std::shared_ptr<const Level> level) {
  auto shift = std::make_unique<Shift>(std::move(level));
  shift->setPilot(std::make_shared<Autopilot>());
  return shift;
}

} // namespace rush
