#pragma once

#include "level/level.h"

namespace rush {

class Archive;

/// What the character carries: one machine, a crate of them, or a reel of belts.
struct Slot {
  MachineKind kind = MachineKind::Belt;
  int count = 0; ///< 0 is empty; in the sandbox it never drops
  Facing facing = Facing::East;
  ItemId item = noItem;                  ///< the product or filter that it will be placed with
  std::optional<TilePos> tunnelEntrance; ///< chosen, and waiting for its exit

  bool empty() const { return count == 0; }
};

/// The single slot and the racks, and how machines move between them and the floor.
class Inventory {
public:
  Inventory(std::vector<Rack> racks, bool unlimited);

  const Slot& slot() const { return slot_; }
  /// The level's racks, each with the count that it holds now.
  const std::vector<Rack>& racks() const { return racks_; }
  /// Null where there is none.
  const Rack* rackAt(TilePos at) const;
  /// Where the slot's contents go back to. Null if they have to be put down instead.
  const Rack* homeRack() const;
  /// Whether that machine could be placed from the slot, or from the rack.
  bool holds(const Placement& machine) const;
  bool supplies(const Rack& rack, const Placement& machine) const;
  /// In the sandbox, or where a rack holds nodes with no item of their own.
  bool nodesCanBeSet() const;
  /// One that has that machine in stock, or null.
  const Rack* stockedRack(const Placement& machine) const;
  /// No more of what it holds fit in the slot.
  bool full() const;
  /// Whether lifting that machine adds it to what is held, rather than taking its place.
  bool stacksWith(const Placement& machine) const;

  void take(TilePos rack);
  void putBack();
  void choose(MachineKind kind, ItemId item);
  /// One leaves the slot for the floor.
  void spend();
  /// A lifted machine enters the slot. A belt brings its reel.
  void receive(const Placement& machine);
  /// A belt that another replaced goes straight to its rack, or is thrown away if it has none.
  void restock(const Placement& machine);
  /// Takes one straight from the slot or a rack, to undo a restock.
  void withdraw(const Placement& machine);
  bool canWithdraw(const Placement& machine) const;

  void turnHeld(int quarters) { slot_.facing = turned(slot_.facing, quarters); }
  void configureHeld(ItemId item) { slot_.item = item; }
  void setTunnelEntrance(std::optional<TilePos> at) { slot_.tunnelEntrance = at; }

  void describe(Archive& archive, const Catalog& catalog);

private:
  std::optional<std::size_t> rackFor(const Placement& machine) const;

  std::vector<Rack> racks_;
  bool unlimited_;
  Slot slot_;
  std::optional<std::size_t> home_;
  std::array<std::size_t, machineKindCount> lastRackUsed_{};
};

} // namespace rush
