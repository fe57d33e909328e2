#pragma once

#include "sim/machine_store.h"

#include <unordered_set>

namespace rush::sim {

/// Work done in a tick at full power. It divides evenly by any demand up to 16.
inline constexpr int fullPower = 720720;

struct PowerNetwork {
  std::vector<PowerUser*> members;
  std::int64_t supply = 0;
  std::int64_t demand = 0;
  int share = 0; ///< of fullPower

  /// Tells the members only if the power goes on or off, so that it mostly costs nothing.
  void rebalance(Context& context);
  /// What a member that never rests has done by the end of that tick, which is not before the last change.
  std::int64_t workBy(Tick tick) const { return workThen_ + std::int64_t{share} * (tick - changedAfter_); }

private:
  std::int64_t workThen_ = 0;
  Tick changedAfter_ = 0;
};

/// A machine that pylons connect.
class PowerUser : public Machine {
public:
  using Machine::Machine;

  PowerUser* asPowerUser() override { return this; }
  virtual int demand() const { return 0; }
  virtual int supply() const { return 0; }
  /// Its power has gone on or off.
  virtual void switched(Context& /*context*/) {}

  /// Null on a floor where power does not matter.
  PowerNetwork* network() const { return network_; }
  /// Of fullPower.
  int share() const { return network_ != nullptr ? network_->share : fullPower; }
  /// A clock that runs at its share of the power, and does not jump when it changes networks.
  std::int64_t workBy(Tick tick) const {
    return workOffset_ + (network_ != nullptr ? network_->workBy(tick) : std::int64_t{fullPower} * tick);
  }

private:
  friend class PowerGrid;
  PowerNetwork* network_ = nullptr;
  std::int64_t workOffset_ = 0;
  std::uint32_t memberIndex_ = 0;
};

/// Keeps machines in their networks as they come and go, at a cost that follows the smaller part of a
/// network that is joined or split.
class PowerGrid {
public:
  PowerGrid(const MachineStore& machines, Context& context) : machines_(machines), context_(context) {}

  /// It must stand on its tiles already.
  void join(PowerUser& user);
  /// It must be off its tiles already.
  void leave(PowerUser& user);
  /// Takes it out of its network without a thought for the others, for when all of them go.
  void unplug(PowerUser& user);
  /// Once an edit is complete, so that a large one works out each share only once.
  void settle();

private:
  std::vector<PowerUser*> neighboursOf(const PowerUser& user) const;
  void move(PowerUser& user, PowerNetwork* to);
  PowerNetwork* newNetwork();
  /// Gives whichever side is smaller a network of its own, if the two are no longer connected.
  void separate(PowerUser& one, PowerUser& other);

  const MachineStore& machines_;
  Context& context_;
  std::unordered_map<const PowerNetwork*, std::unique_ptr<PowerNetwork>> networks_;
  std::unordered_set<PowerNetwork*> changed_;
};

} // namespace rush::sim
