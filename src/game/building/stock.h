#pragma once

#include "level/level.h"

namespace rush {

class Archive;

/// What a character carries: one machine, a crate of them, a reel of belts, or one item.
struct Slot {
  MachineKind kind = MachineKind::Belt;
  int count = 0; ///< 0 is empty; with unlimited stock it never drops
  Facing facing = Facing::East;
  ItemId item = noItem;                  ///< the product or filter that it will be placed with
  std::optional<TilePos> tunnelEntrance; ///< chosen, and waiting for its exit
  std::optional<std::size_t> home;       ///< the index of the rack that it goes back to
  Tuning tuning;                         ///< that it will be placed with
  ItemId cargo = noItem;                 ///< the item that is held, with no machine

  /// Of machines.
  bool empty() const { return count == 0; }
  bool holdsItem() const { return cargo != noItem; }
  bool bare() const { return empty() && !holdsItem(); }
};

/// The racks, and how machines move between them, a slot and the floor.
class Stock {
public:
  Stock(std::vector<Rack> racks, bool unlimited);

  /// The level's racks, each with the count that it holds now.
  const std::vector<Rack>& racks() const { return racks_; }
  /// Null where there is none.
  const Rack* rackAt(TilePos at) const;
  /// Where the slot's contents go back to. Null if they have to be put down instead.
  const Rack* homeOf(const Slot& slot) const;
  /// Whether that machine could be placed from the slot.
  bool holds(const Slot& slot, const Placement& machine) const;
  /// With unlimited stock, or where a rack holds nodes with no item of their own.
  bool nodesCanBeSet() const;
  /// One that has that machine in stock, or null.
  const Rack* stockedRack(const Placement& machine) const;
  /// No more of what it holds fit in the slot.
  bool full(const Slot& slot) const;
  /// Whether lifting that machine adds it to what is held, rather than taking its place.
  bool stacksWith(const Slot& slot, const Placement& machine) const;

  /// More arrive on the rack, which must be on that tile.
  const Rack& bring(TilePos rack, int count);
  void take(Slot& slot, TilePos rack);
  void putBack(Slot& slot);
  /// One leaves the slot for the floor.
  void spend(Slot& slot) const;
  /// A lifted machine enters the slot. A belt brings its reel.
  void receive(Slot& slot, const Placement& machine);
  /// A belt that another replaced goes straight to its rack, or is thrown away if it has none.
  void restock(Slot& slot, const Placement& machine);
  /// Takes one straight from the slot or a rack, to undo a restock.
  void withdraw(Slot& slot, const Placement& machine);
  bool canWithdraw(const Slot& slot, const Placement& machine) const;

  void describeCounts(Archive& archive);
  void describeLastUsed(Archive& archive);
  void describeSlot(Archive& archive, Slot& slot, const Catalog& catalog) const;

private:
  std::optional<std::size_t> rackFor(const Placement& machine) const;

  std::vector<Rack> racks_;
  bool unlimited_;
  std::array<std::size_t, machineKindCount> lastRackUsed_{};
};

/// A rack that names an item holds nodes that give only that.
inline bool supplies(const Rack& rack, const Placement& machine) {
  return rack.machine == machine.kind && (rack.item == noItem || rack.item == machine.item);
}

/// Fills the slot from nowhere.
inline void choose(Slot& slot, MachineKind kind, ItemId item) {
  slot = {.kind = kind, .count = 1, .facing = slot.facing, .item = item};
}

} // namespace rush
