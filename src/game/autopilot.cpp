#include "game/autopilot.h"

#include "game/footing.h"
#include "game/foresight.h"
#include "game/route.h"
#include "game/ruling.h"
#include "game/translate.h"
#include "game/words.h"

namespace rush {
namespace {

/// The one that makes the trip to the site shortest. If none can be reached, any one with stock.
const Rack* bestRack(const Shift& shift, const Placement& machine) {
  const Point from = shift.state().character.position();
  const Rack* best = shift.inventory().stockedRack(machine);
  double shortest = std::numeric_limits<double>::max();
  for (const Rack& rack : shift.racks()) {
    if (rack.count == 0 || !shift.inventory().supplies(rack, machine)) continue;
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
  if (shift.phase() == Phase::Plan) shift.perform(Action::begin());
  for (const Event& event : events_.read(shift.events()))
    if (event.kind == Event::Kind::Refused) giveUp(shift, event.text);
  if (!failure_.empty() || shift.onErrand()) return;
  idleTicks_ = std::min(idleTicks_ + 1, longestTime);
  if (pauseOwed_ && idleTicks_ < shift.factory().catalog().rates().autopilotPause) return;
  pauseOwed_ = false;

  const std::vector<SolutionStep>& steps = shift.level().solution;
  for (; step_ < steps.size() && workOn(shift, steps[step_]) == Outcome::StepDone; ++step_) deedsDone_ = 0;
}

Autopilot::Outcome Autopilot::workOn(Shift& shift, const SolutionStep& step) {
  switch (step.kind) {
  case SolutionStep::Kind::Wait:
    return shift.orderProgress().index < step.order ? Outcome::Waiting : Outcome::StepDone;
  case SolutionStep::Kind::Lift:
  case SolutionStep::Kind::Sweep:
    if (deedsDone_++ > 0) return Outcome::StepDone;
    return perform(
        shift, step.kind == SolutionStep::Kind::Lift ? Action::lift(step.at) : Action::sweep(step.at), true);
  case SolutionStep::Kind::Place: break;
  }
  for (; deedsDone_ < step.machines.size(); ++deedsDone_) {
    const Placement machine = tidied(step.machines[deedsDone_]);
    const std::optional<Placement> standing = shift.factory().machineAt(machine.at);
    if (!standing || tidied(*standing) != machine)
      return build(shift, machine, deedsDone_ + 1 == step.machines.size());
    inPlace_ = false;
  }
  return Outcome::StepDone;
}

Autopilot::Outcome Autopilot::build(Shift& shift, const Placement& machine, bool endsStep) {
  const Catalog& catalog = shift.factory().catalog();
  if (const Verdict site = judgeSite(shift.factory(), machine); !site.allowed) {
    giveUp(shift, trf("the {} cannot go at {}: {}", machineText(machine.kind, catalog), tileText(machine.at),
                      site.reason));
    return Outcome::Waiting;
  }
  const std::optional<Placement> standing = shift.factory().machineAt(machine.at);
  if (standing && standing->kind == machine.kind)
    return perform(shift, Action::rotate(machine.at, quartersBetween(standing->facing, machine.facing)),
                   endsStep);
  if (!shift.sandbox() && !shift.inventory().holds(machine)) return fetch(shift, machine);

  if (machine.kind == MachineKind::Tunnel && shift.slot().tunnelEntrance != machine.at) {
    Placement entrance = machine;
    entrance.span = 0;
    return perform(shift, Action::build({entrance}), false);
  }
  if (!inPlace_ && !isBelt(machine.kind) && !shift.sandbox()) {
    inPlace_ = true;
    if (const std::optional<TilePos> side = sideToBuildFrom(shift, step_, machine))
      return perform(shift, Action::walkTo(*side), false);
  }
  // Belts that need no walking are still laid at walking pace.
  const Action action = Action::build({machine});
  const bool tooSoon = deedsDone_ > 0 && idleTicks_ < unitsPerTile / catalog.rates().walkSpeed;
  return tooSoon && shift.query(action).inReach ? Outcome::Waiting : perform(shift, action, endsStep);
}

Autopilot::Outcome Autopilot::fetch(Shift& shift, const Placement& machine) {
  if (const Rack* rack = bestRack(shift, machine)) return perform(shift, Action::take(rack->at), true);
  giveUp(shift, trf("no {} is left on a rack for {}", machineText(machine.kind, shift.factory().catalog()),
                    tileText(machine.at)));
  return Outcome::Waiting;
}

Autopilot::Outcome Autopilot::perform(Shift& shift, const Action& action, bool pauseAfter) {
  const Verdict verdict = shift.perform(action);
  if (!verdict.allowed) giveUp(shift, verdict.reason);
  pauseOwed_ = pauseAfter;
  idleTicks_ = 0;
  return Outcome::Acted;
}

void Autopilot::giveUp(const Shift& shift, const std::string& reason) {
  const std::vector<SolutionStep>& steps = shift.level().solution;
  if (failure_.empty() && step_ < steps.size())
    failure_ = trf("{} (step {}, line {})", reason, step_ + 1, steps[step_].line);
}

} // namespace rush
