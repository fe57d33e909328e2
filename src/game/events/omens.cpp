#include "game/events/omens.h"

#include "game/events/happenings.h"
#include "game/shift.h"

namespace rush {
namespace {

/// So that speech cannot crowd out what matters.
constexpr std::size_t firingsToAnOmen = 4;

Omen omenOf(const Shift& shift, const Firing& firing, const Effect& effect) {
  Omen omen{firing.at, effect.kind, effect.at, noItem, effect.machine, effect.count.value_or(0)};
  const Factory& factory = shift.factory();
  if (effect.kind == Effect::Kind::Ticket) {
    const Ticket ticket = shift.happenings().ticketOf(firing, effect);
    omen.item = ticket.item;
    omen.count = ticket.count;
  } else if (effect.kind == Effect::Kind::Break) {
    if (const std::optional<TilePos> victim = shift.happenings().victimOf(firing, effect, factory)) {
      omen.tile = victim;
      omen.machine = factory.machineAt(*victim)->kind;
    }
  } else if (effect.kind == Effect::Kind::Stock) {
    omen.machine = shift.stock().rackAt(*effect.at)->machine;
  } else if (effect.kind == Effect::Kind::Supply) {
    const IntakePlan* intake = factory.intakeAt(*effect.at);
    if (intake != nullptr) omen.item = (effect.items.empty() ? intake->items : effect.items).front();
  }
  return omen;
}

template <class Test>
bool mayYetHappen(const Shift& shift, Effect::Kind kind, Test test) {
  const std::vector<When>& events = shift.level().script.events;
  const auto fits = [&](const Effect& effect) { return effect.kind == kind && test(*effect.at); };
  for (std::size_t event = 0; event < events.size(); ++event)
    if (shift.happenings().agenda.mayYetFire(event) && std::ranges::any_of(events[event].effects, fits))
      return true;
  return false;
}

} // namespace

bool mayYetStock(const Shift& shift, MachineKind machine) {
  return mayYetHappen(shift, Effect::Kind::Stock,
                      [&](TilePos at) { return shift.stock().rackAt(at)->machine == machine; });
}

bool mayYetOpenGate(const Shift& shift) {
  return !shift.level().script.gates.empty() && mayYetHappen(shift, Effect::Kind::Open, [&](TilePos at) {
    return shift.factory().groundAt(at) == Ground::ShutGate;
  });
}

std::vector<Omen> omensOf(const Shift& shift, Tick within, std::size_t most) {
  const Level& level = shift.level();
  if (level.script.events.empty() || shift.over()) return {};
  // A race's clock can still grow.
  if (shift.rules().earnings) within = std::min(within, shift.timeLeft().value_or(lastTick) - 1);
  std::vector<Omen> omens;
  for (const Firing& firing :
       shift.happenings().agenda.upcoming(shift.elapsed() + within, most * firingsToAnOmen))
    for (const Effect& effect : level.script.events[firing.event].effects) {
      if (omens.size() == most) return omens;
      if (effect.kind != Effect::Kind::Say) omens.push_back(omenOf(shift, firing, effect));
    }
  return omens;
}

} // namespace rush
