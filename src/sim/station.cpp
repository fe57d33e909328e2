#include "sim/station.h"

#include "sim/machine.h"

namespace rush::sim {

void Port::attach(Machine& machine, Station* to, Tap tap) {
  detach();
  station_ = to;
  waiting_ = false;
  if (!station_) return;
  offsetInOwner_ =
      static_cast<std::uint16_t>(reinterpret_cast<char*>(this) - reinterpret_cast<char*>(&machine));
  gives_ = tap == Tap::Give;
  Port*& first = gives_ ? station_->givers_ : station_->takers_;
  next_ = first;
  first = this;
  station_->crowded_ = station_->isCrowded();
  if (!station_->crowded_) return;
  for (Port* ports : {station_->takers_, station_->givers_})
    for (Port* port = ports; port; port = port->next_) port->owner().contested = true;
}

void Port::detach() {
  if (!station_) return;
  Port** list = gives_ ? &station_->givers_ : &station_->takers_;
  while (*list != this) list = &(*list)->next_;
  *list = next_;
  station_ = nullptr;
}

void Station::dropPorts(std::vector<Machine*>& owners) {
  for (Port** list : {&takers_, &givers_}) {
    for (Port* port = *list; port; port = port->next_) {
      port->station_ = nullptr;
      owners.push_back(&port->owner());
    }
    *list = nullptr;
  }
}

void Station::wakeWaiting(Port* ports, Context& context, Tick beltTime) {
  for (Port* port = ports; port; port = port->next_)
    if (port->waiting_) context.scheduler.wakeAtBeltTime(port->owner(), beltTime);
}

} // namespace rush::sim
