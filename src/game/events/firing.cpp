#include "game/events/firing.h"

#include "game/events/gates.h"
#include "game/shift_state.h"

namespace rush {
namespace {

constexpr std::int64_t mostEarnings = std::int64_t{1} << 46;

void changeSupply(ShiftState& state, const Effect& supply) {
  const IntakePlan* intake = state.factory.intakeAt(*supply.at);
  if (intake == nullptr) return;
  if (supply.time) state.factory.retime(intake->at, *supply.time);
  if (!supply.items.empty() || supply.count)
    state.factory.resupply(
        {intake->at, supply.items.empty() ? intake->items : supply.items, intake->every, supply.count});
  state.emit({.kind = Event::Kind::Supplied, .at = intake->at, .item = intake->items.front()});
}

void moveDoor(ShiftState& state, TilePos at, bool close) {
  const Ground ground = state.factory.groundAt(at);
  if (isGate(ground)) return moveGate(state, at, close);
  if ((ground != Ground::Intake && ground != Ground::Outtake) || state.factory.isClosed(at) == close) return;
  state.factory.setClosed(at, close);
  state.emit({.kind = close ? Event::Kind::Closed : Event::Kind::Opened, .at = at});
}

void bringStock(ShiftState& state, TilePos at, std::int64_t count) {
  const Rack& rack = state.stock.bring(at, static_cast<int>(count));
  state.emit({.kind = Event::Kind::Stocked,
              .at = at,
              .machine = {.kind = rack.machine, .at = at, .item = rack.item},
              .amount = count});
}

void breakRobot(ShiftState& state, std::optional<TilePos> at) {
  if (at && state.factory.setBroken(*at, true))
    state.emit({.kind = Event::Kind::Broke, .at = *at, .machine = *state.factory.machineAt(*at)});
}

void cutPower(ShiftState& state, Tick length) {
  Tick& back = state.happenings.powerBackAt;
  back = std::max(back, state.factory.ticks() + length);
  if (state.factory.powerIsCut()) return;
  state.factory.setPowerCut(true);
  state.emit({.kind = Event::Kind::PowerCut, .at = state.players.front().tile()});
}

/// Unless it says otherwise, speech is about the first place that its event touches.
void speak(ShiftState& state, const When& when, const Effect& speech) {
  const auto placed =
      std::ranges::find_if(when.effects, [](const Effect& each) { return each.at.has_value(); });
  const std::optional<TilePos> subject = speech.at || placed == when.effects.end() ? speech.at : placed->at;
  state.emit({.kind = Event::Kind::Said,
              .at = subject.value_or(state.players.front().tile()),
              .text = speech.text,
              .speaker = speech.who});
}

void announceTicket(ShiftState& state, Event::Kind kind, const Ticket& ticket) {
  state.emit({.kind = kind,
              .at = ticket.door.value_or(state.players.front().tile()),
              .item = ticket.item,
              .amount = ticket.pay,
              .added = state.rules.deadline ? ticket.adds : 0,
              .speaker = ticket.client});
}

void postTicket(ShiftState& state, Ticket ticket) {
  if (state.rules.relaxed()) ticket.due.reset();
  if (state.factory.post(ticket)) announceTicket(state, Event::Kind::TicketPosted, ticket);
}

void settleTickets(ShiftState& state) {
  Happenings& happenings = state.happenings;
  for (const Ticket& ticket : state.factory.takeSettledTickets()) {
    announceTicket(state, ticket.filled() ? Event::Kind::TicketPaid : Event::Kind::TicketMissed, ticket);
    ++(ticket.filled() ? happenings.ticketsFilled : happenings.ticketsMissed);
    if (!ticket.filled()) continue;
    happenings.earnings = std::min(happenings.earnings + ticket.pay, mostEarnings);
    happenings.addedTime = std::min(happenings.addedTime + ticket.adds, lastTick);
  }
}

void fire(ShiftState& state, const Firing& firing) {
  const When& when = state.level->script.events[firing.event];
  for (const Effect& effect : when.effects) {
    switch (effect.kind) {
    case Effect::Kind::Supply: changeSupply(state, effect); break;
    case Effect::Kind::Open:
    case Effect::Kind::Close: moveDoor(state, *effect.at, effect.kind == Effect::Kind::Close); break;
    case Effect::Kind::Stock: bringStock(state, *effect.at, *effect.count); break;
    case Effect::Kind::Break:
      breakRobot(state, state.happenings.victimOf(firing, effect, state.factory));
      break;
    case Effect::Kind::PowerCut: cutPower(state, *effect.time); break;
    case Effect::Kind::Say: speak(state, when, effect); break;
    case Effect::Kind::Ticket: postTicket(state, state.happenings.ticketOf(firing, effect));
    }
  }
}

} // namespace

void runEvents(ShiftState& state) {
  if (state.level->script.events.empty() || state.over()) return;
  Agenda& agenda = state.happenings.agenda;
  const Tick now = state.factory.ticks();
  settleTickets(state);
  agenda.notice(state.factory);
  for (const Player& player : state.players) agenda.noticeCharacter(player.tile(), now);
  while (const std::optional<Firing> firing = agenda.takeDue(now)) fire(state, *firing);
  if (state.factory.powerIsCut() && now >= state.happenings.powerBackAt) {
    state.factory.setPowerCut(false);
    state.emit({.kind = Event::Kind::PowerBack, .at = state.players.front().tile()});
  }
  retryClosingGates(state);
}

} // namespace rush
