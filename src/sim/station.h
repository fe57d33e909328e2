#pragma once

#include "sim/context.h"
#include "sim/rate_meter.h"

namespace rush {

class Machine;
class Station;

/// What a machine does to a neighbouring tile.
enum class Tap : std::uint8_t { None, Take, Give, Work };

/// A machine's hold on one neighbour, through which that neighbour wakes it.
struct Port {
  Station* station = nullptr;
  Machine* owner = nullptr;
  Port* next = nullptr;
  /// The owner is asleep until something changes at the station.
  bool waiting = false;

  explicit operator bool() const { return station != nullptr; }
  Station* operator->() const { return station; }
  /// Null leaves the port unattached.
  void attach(Machine& machine, Station* to, Tap tap);
  void detach();
};

/// The items that an arm is willing to pick up.
struct Wish {
  ItemId filter = noItem;
  const Station* target = nullptr;

  bool allows(ItemId item) const;
};

/// Whatever machines take items from or give them to: a link of belts, a door, or another machine.
class Station : public Sleeper {
public:
  using Sleeper::Sleeper;

  virtual bool givesToArms() const { return false; }
  /// The foremost item that can be taken now and that the wish allows, or noItem.
  virtual ItemId offer(const Wish& /*wish*/, Tick /*beltTime*/) const { return noItem; }
  /// Parts with an item that it has just offered.
  virtual void release(ItemId /*item*/, Context& /*context*/) {}
  /// The belt time at which it will have more to offer without waking its takers.
  virtual Tick nextOffer(Tick /*beltTime*/) const { return never; }

  virtual bool takesFromArms() const { return false; }
  /// Whether it has room for this item, whatever the belts are doing.
  virtual bool wants(ItemId /*item*/) const { return false; }
  /// False if there is no room.
  virtual bool receive(ItemId /*item*/, Context& /*context*/) { return false; }
  /// The belt time at which it may have room again without waking its givers.
  virtual Tick nextRoom(Tick /*beltTime*/) const { return never; }

  void wakeTakers(Context& context) const {
    if (takers_) wakeWaiting(takers_, context, 0);
  }
  void wakeGivers(Context& context, Tick beltTime = 0) const {
    if (givers_) wakeWaiting(givers_, context, beltTime);
  }
  /// Lets go of every port, and lists their owners.
  void dropPorts(std::vector<Machine*>& owners);

protected:
  /// Whether the order in which its takers and givers act can matter.
  virtual bool isCrowded() const { return (takers_ && takers_->next) || (givers_ && givers_->next); }

  Port* takers_ = nullptr;
  Port* givers_ = nullptr;

private:
  friend struct Port;
  static void wakeWaiting(Port* ports, Context& context, Tick beltTime);
};

inline bool Wish::allows(ItemId item) const {
  return (filter == noItem || filter == item) && (!target || target->wants(item));
}

} // namespace rush
