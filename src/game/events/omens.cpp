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

} // namespace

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
