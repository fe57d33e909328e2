#include "sim/station.h"

#include "sim/machine.h"

namespace rush {

void Port::attach(Machine& machine, Station* to, Tap tap) {
  detach();
  owner = &machine;
  station = to;
  if (!station) return;
  Port*& first = tap == Tap::Give ? station->givers_ : station->takers_;
  next = first;
  first = this;
  if (!station->isCrowded()) return;
  for (Port* ports : {station->takers_, station->givers_})
    for (Port* port = ports; port; port = port->next) port->owner->contested = true;
}

void Port::detach() {
  if (!station) return;
  for (Port** list : {&station->takers_, &station->givers_}) {
    while (*list && *list != this) list = &(*list)->next;
    if (*list) *list = next;
  }
  station = nullptr;
}

void Station::dropPorts(std::vector<Machine*>& owners) {
  for (Port** list : {&takers_, &givers_}) {
    for (Port* port = *list; port; port = port->next) {
      port->station = nullptr;
      owners.push_back(port->owner);
    }
    *list = nullptr;
  }
}

void Station::wakeWaiting(Port* ports, Context& context, Tick beltTime) {
  for (Port* port = ports; port; port = port->next)
    if (port->waiting) context.scheduler.wakeAtBeltTime(*port->owner, beltTime);
}

} // namespace rush
