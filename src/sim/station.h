#pragma once

#include "sim/arm_turns.h"
#include "sim/context.h"
#include "sim/rate_meter.h"

namespace rush::sim {

class Machine;
class Station;

/// What a machine does to a neighbouring tile.
enum class Tap : std::uint8_t { None, Take, Give, Work };

/// A machine's hold on one neighbour, through which that neighbour wakes it.
class Port {
public:
  explicit operator bool() const { return station_ != nullptr; }
  Station* operator->() const { return station_; }
  Station* station() const { return station_; }
  /// Null unless the station is a link.
  Link* link() const;
  Machine& owner() { return *reinterpret_cast<Machine*>(reinterpret_cast<char*>(this) - offsetInOwner_); }
  Port* next() const { return next_; }
  bool gives() const { return gives_; }

  /// The port must be a member of the machine. Null leaves it unattached.
  void attach(Machine& machine, Station* to, Tap tap);
  void detach();
  /// Whether the owner sleeps until something changes at the station.
  void setWaiting(bool waiting);

private:
  friend class Station;
  Station* station_ = nullptr;
  Port* next_ = nullptr;
  std::uint16_t offsetInOwner_ = 0; ///< a pointer would cost an arm a third cache line
  bool gives_ = false;
  bool waiting_ = false;
};

/// The items that an arm is willing to pick up.
struct Wish {
  ItemId filter = noItem;
  const Station* target = nullptr;
  /// A storage offers the next kind after this one.
  ItemId lastKind = noItem;
  bool evenIfFull = false; ///< for a readout: the target need only have a use for it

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
  /// Whether it would ever want this item, as it is set up now. One that is not set up yet may.
  virtual bool hasUseFor(ItemId /*item*/) const { return true; }
  /// False if there is no room.
  virtual bool receive(ItemId /*item*/, Context& /*context*/) { return false; }
  /// The belt time at which it may have room again without waking its givers.
  virtual Tick nextRoom(Tick /*beltTime*/) const { return never; }

  void wakeTakers(Context& context) const {
    if (takerWaits_) wakeWaiting(takers_, context, 0);
  }
  void wakeGivers(Context& context, Tick beltTime = 0) const {
    if (giverWaits_) wakeWaiting(givers_, context, beltTime);
  }
  // A port lies in its owner's second cache line.
  void prefetchTaker() const {
    if (takerWaits_ && takers_) prefetchObject(reinterpret_cast<const char*>(takers_) - cacheLine);
  }
  void prefetchGiver() const {
    if (giverWaits_ && givers_) prefetchObject(reinterpret_cast<const char*>(givers_) - cacheLine);
  }
  /// Lets go of every port, and lists their owners.
  void dropPorts(std::vector<Machine*>& owners);

protected:
  /// Whether the order in which its takers and givers act can matter.
  virtual bool isCrowded() const { return (takers_ && takers_->next()) || (givers_ && givers_->next()); }

  // Spare the look at a port whose owner is busy anyway.
  bool takerWaits_ = false;
  bool giverWaits_ = false;
  bool crowded_ = false;
  ArmTurns turns_; ///< of a machine that gives to arms
  Port* takers_ = nullptr;
  Port* givers_ = nullptr;

private:
  friend class Port;
  static void wakeWaiting(Port* ports, Context& context, Tick beltTime);
};

inline void Port::setWaiting(bool waiting) {
  if (waiting == waiting_ || !station_) return;
  waiting_ = waiting;
  (gives_ ? station_->giverWaits_ : station_->takerWaits_) = waiting || station_->crowded_;
}

inline bool Wish::allows(ItemId item) const {
  return (filter == noItem || filter == item) &&
         (!target || (evenIfFull ? target->hasUseFor(item) : target->wants(item)));
}

} // namespace rush::sim
