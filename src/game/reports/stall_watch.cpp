#include "game/reports/stall_watch.h"

#include "game/reports/stall_routes.h"
#include "game/reports/stall_trail.h"

namespace rush {
namespace {

/// A machine that only waits between two items is not stalled, and of a queue only the front has a tale.
bool standsStill(const Factory& factory, const Placement& machine) {
  if (machine.kind == MachineKind::Pylon) return false;
  if (isConveyor(machine.kind) && factory.flowAt(machine.exit()) != Flow::Jammed) return false;
  if (isConveyor(machine.kind))
    return isJunction(machine.kind) ||
           std::ranges::none_of(tilesAfter(factory, machine.exit()),
                                [&](TilePos next) { return factory.flowAt(next) == Flow::Jammed; });
  const MachineReadout readout = factory.readoutAt(machine.at);
  const Activity activity = readout.status.activity;
  if (activity == Activity::NeedsSetup || activity == Activity::Unpowered) return true;
  const bool waiting = activity == Activity::Starved || activity == Activity::Blocked;
  return waiting && factory.ticks() - std::max(readout.lastHandled, 0) > 5 * ticksPerSecond;
}

/// The surest first, each place once.
std::vector<Stall> causesIn(const Factory& factory, TileRect area) {
  StallTrail trail(factory, StallWatch::tilesPerLook);
  std::map<TilePos, Stall> byPlace;
  for (const Placement& machine : factory.machinesIn(area)) {
    if (trail.exhausted()) break;
    if (!standsStill(factory, machine)) continue;
    const std::optional<Stall> cause = trail.causeOf(machineStall(factory, machine.exit()));
    // A broken robot and a power cut show by themselves.
    if (!cause || cause->status.reason == Reason::Broken || cause->status.reason == Reason::PowerCut)
      continue;
    Stall& known = byPlace.try_emplace(cause->at, *cause).first->second;
    if (doubtOf(cause->status) < doubtOf(known.status)) known = *cause;
  }
  std::vector<Stall> causes;
  causes.reserve(byPlace.size());
  for (const auto& [at, cause] : byPlace) causes.push_back(cause);
  std::ranges::stable_sort(causes, {}, [](const Stall& each) { return doubtOf(each.status); });
  // What lies beyond a gap in a line is not fed either, but one pin will do.
  if (std::ranges::any_of(causes, [](const Stall& each) { return each.status.reason == Reason::DeadEnd; }))
    std::erase_if(causes, [](const Stall& each) {
      return each.status.reason == Reason::NotFed || each.status.reason == Reason::NotSupplied;
    });
  causes.resize(std::min<std::size_t>(causes.size(), StallWatch::mostCauses));
  return causes;
}

} // namespace

void StallWatch::look(const Factory& factory, TileRect area) {
  const std::vector<Stall> found = causesIn(factory, area);
  std::erase_if(causes_, [&](const Cause& cause) {
    return std::ranges::count(found, cause.stall.at, &Stall::at) == 0;
  });
  for (const Stall& stall : found) {
    const auto known =
        std::ranges::find(causes_, stall.at, [](const Cause& cause) { return cause.stall.at; });
    if (known != causes_.end()) {
      known->stall = stall;
      continue;
    }
    int number = 1;
    while (std::ranges::count(causes_, number, &Cause::number) > 0) ++number;
    causes_.push_back({number, stall});
  }
}

} // namespace rush
