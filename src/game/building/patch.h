#pragma once

#include "sim/factory.h"

namespace rush {

/// What one tile of the building is, under any machine.
struct TileState {
  TilePos at;
  Ground ground = Ground::Floor;
  ItemId deposit = noItem;
  IntakePlan intake;   ///< if the ground is one
  OuttakePlan outtake; ///< likewise

  bool operator==(const TileState&) const = default;

  static TileState of(const Factory& factory, TilePos at);
  TileState movedTo(TilePos to) const;
  bool isBare() const { return ground == Ground::Floor && deposit == noItem; }
  bool isDoor() const { return ground == Ground::Intake || ground == Ground::Outtake; }
  /// Only a level file can put it there.
  bool isFurniture() const { return isBolted() || isFurnishing(ground) || isOutside(ground); }
  /// Nor can it be erased.
  bool isBolted() const { return ground == Ground::Rack || isGate(ground) || ground == Ground::Lane; }
};

/// The part of a layout that a change touches.
struct Patch {
  /// Like tiles in a row, so that a large area takes little room.
  struct Stretch {
    TilePos first;
    int length = 1;
    Ground ground = Ground::Floor;
    ItemId deposit = noItem;

    bool operator==(const Stretch&) const = default;
  };

  std::vector<Placement> machines;
  std::vector<Stretch> stretches;
  std::vector<TileState> doors;
  std::optional<TilePos> size; ///< width and height
  std::optional<bool> powered;
  /// What its storages held when they were last removed.
  std::vector<Census::Store> stores;

  void add(const TileState& tile);
  bool empty() const { return machines.empty() && stretches.empty() && doors.empty() && !size && !powered; }
  /// About what its layout takes in memory, and the same on every system.
  std::size_t bytes() const { return 20 * machines.size() + 16 * stretches.size() + 160 * doors.size(); }
  void describe(Archive& archive, const Catalog& catalog);
};

/// Makes a factory that holds `from` hold `to` instead. Machines that only turn or change their setting,
/// and belts that are upgraded, keep their items. With `keepStores`, so do storages that come back.
void applyPatch(Factory& factory, Patch& from, Patch& to, bool keepStores);

} // namespace rush
