#pragma once

#include "sim/station.h"
#include "sim/tile_grid.h"

#include <memory>
#include <span>

namespace rush::sim {

class PowerUser;
class StateArchive;

/// What a machine can find out about the tiles around it.
class Surroundings {
public:
  /// The link under a belt, or the outtake under it. Null if the tile has no belt.
  virtual Station* beltAt(TilePos at) const = 0;
  /// Only the link.
  Station* linkAt(TilePos at) const {
    Station* belt = beltAt(at);
    return belt && belt->phase() == Phase::Belts ? belt : nullptr;
  }
  /// The same as beltAt, but also a bare outtake or a machine.
  virtual Station* stationAt(TilePos at) const = 0;
  virtual std::optional<Placement> machineAt(TilePos at) const = 0;
  virtual ItemId depositAt(TilePos at) const = 0;
  virtual bool isClosed(TilePos at) const = 0;

protected:
  ~Surroundings() = default;
};

/// The base of the doors and of every machine that is not a conveyor.
class Machine : public Station {
public:
  Machine(Phase phase, const Placement& placement)
      : Station(phase), item_(placement.item), kind_(placement.kind), job_(placement.job),
        facing_(placement.facing), fixed_(placement.fixed) {
    rank = rankOf(placement.at);
  }

  TilePos at() const { return {rank % largestFloorSide, rank / largestFloorSide}; }
  MachineKind kind() const { return kind_; }
  Placement placement() const { return {kind_, at(), facing_, 0, item_, job_, fixed_, tuning()}; }
  virtual Tuning tuning() const { return {}; }

  /// What it does to a belt on that side. Links end where machines tap them.
  virtual Tap tapToward(Facing /*side*/) const { return Tap::None; }
  virtual std::span<Port> ports() { return {}; }
  /// Attaches its ports. It is called again whenever something nearby is edited.
  virtual void connect(const Surroundings& /*around*/, Context& /*context*/) {}
  void act(Context& /*context*/) override {}
  /// Takes on another facing, item or tuning.
  virtual void adjust(const Placement& changed, Context& /*context*/) {
    facing_ = changed.facing;
    item_ = changed.item;
  }
  /// It has broken down or been mended, or the power has gone or come back.
  virtual void heedTroubles(Context& /*context*/) {}
  virtual PowerUser* asPowerUser() { return nullptr; }

  /// Whether it keeps this item at the middle of the tile that it works on.
  virtual bool detains(ItemId /*item*/) const { return false; }
  /// The item at the middle of that tile has gone.
  virtual void forgetItem() {}

  /// The arm that takes from it and faces that way, or null.
  Machine* armFacing(Facing way) const;
  bool hasSeveralArms() const { return takers_ && takers_->next(); }
  ArmTurns& turns() { return turns_; }

  /// Every item inside it.
  virtual std::vector<ItemCount> contents() const { return {}; }
  /// Only a storage can be given items back.
  virtual void restore(const ItemCount& /*pile*/, Context& /*context*/) {}
  MachineReadout readout(const Context& context, float tickFraction) const;
  void describe(StateArchive& state);

protected:
  /// Fills in the status, the progress and what it holds.
  virtual void report(MachineReadout& readout, const Context& context, float tickFraction) const = 0;
  virtual void describeMemory(StateArchive& /*state*/) {}

  /// Gives the item through the port, or else sleeps until there may be room.
  bool give(Port& port, ItemId item, Context& context) {
    if (!port) return false;
    port.setWaiting(false);
    if (port->receive(item, context)) return true;
    awaitRoom(port, context);
    return false;
  }
  void awaitRoom(Port& port, Context& context) {
    port.setWaiting(true);
    context.scheduler.wakeAtBeltTime(*this, port->nextRoom(context.scheduler.beltTime()));
  }
  void awaitOffer(Port& port, Context& context) {
    port.setWaiting(true);
    context.scheduler.wakeAtBeltTime(*this, port->nextOffer(context.scheduler.beltTime()));
  }
  /// True from that tick on; until then it sleeps.
  bool hasReached(Tick tick, Context& context) {
    if (context.now() >= tick) return true;
    context.scheduler.wake(*this, tick);
    return false;
  }

  TilePos neighbour(Facing side) const { return step(at(), side); }
  Facing facing() const { return facing_; }
  /// Its filter, its product or the item that it gives.
  ItemId setting() const { return item_; }

  RateMeter meter_;

private:
  ItemId item_;
  MachineKind kind_;
  MachineKind job_;
  Facing facing_;
  bool fixed_ : 1;

  friend class Edit;
  bool awaitsConnecting_ : 1 = false;
  bool removed_ : 1 = false;
};

/// From 0 to 1, through a wait of that length which ends at `end`.
float progressToward(Tick end, Tick length, const Context& context, float tickFraction);

/// A list of that one item, or an empty one for noItem.
std::vector<ItemCount> justThis(ItemId item);

} // namespace rush::sim
