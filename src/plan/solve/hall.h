#pragma once

#include "level/level.h"
#include "plan/solve/layout.h"

#include <span>

namespace rush::solve {

/// The part of a level's floor that is worth searching, and what the character can do there.
class Hall {
public:
  struct Tile {
    Ground ground = Ground::Wall;
    bool walkable = false; ///< from the start, if all that can be lifted were gone
    bool inReach = false;
    ItemId deposit = noItem;
    int door = -1; ///< among the floor's intakes or outtakes
  };

  /// All that the level and these machines name, with room to build around it.
  static TileRect areaOf(const Level& level, std::span<const Placement> machines);

  /// Machines of the kinds `without` stay on their racks, or where they stand.
  Hall(const Level& level, TileRect area, std::span<const MachineKind> without);

  const Level& level() const { return level_; }
  const Catalog& catalog() const { return *level_.catalog; }
  const Rates& rates() const { return level_.catalog->rates(); }
  TileRect area() const { return area_; }
  const Tile& operator[](TilePos at) const { return tiles_[at]; }
  const IntakePlan* intakeAt(TilePos at) const {
    return tiles_[at].ground == Ground::Intake ? &level_.floor.intakes[tiles_[at].door] : nullptr;
  }
  /// How many a storage on this tile holds at the start.
  std::int64_t storedAt(TilePos at, ItemId item) const;
  /// Whether anything but a belt can be built on it, once it is free.
  bool isOpenFloor(TilePos at) const { return tiles_[at].ground == Ground::Floor && tiles_[at].inReach; }

  /// What stands at the start. What cannot be reached is marked as fixed.
  const Layout& standing() const { return standing_; }
  /// Those that can be reached.
  const std::vector<Rack>& racks(MachineKind kind) const { return racks_[kind]; }
  /// On racks, or standing and movable.
  int owned(MachineKind kind) const { return owned_[kind]; }
  /// Likewise, but with fast belts counted as belts.
  int stock(MachineKind kind) const {
    return isBelt(kind) ? owned(MachineKind::Belt) + owned(MachineKind::FastBelt) : owned(kind);
  }

  bool canReach(TilePos from, TilePos target) const;
  /// Whether the test holds for some tile from which the target is in reach.
  template <class Test>
  bool anyStand(TilePos target, Test test) const {
    const TileRect near = TileRect::around(target, rates().reach).clippedTo(area_);
    for (TilePos at = near.first; at.y <= near.last.y; ++at.y)
      for (at.x = near.first.x; at.x <= near.last.x; ++at.x)
        if (tiles_[at].walkable && at != target && canReach(at, target) && test(at)) return true;
    return false;
  }

private:
  void layFloor();
  void explore();
  void takeStock(std::span<const MachineKind> without);

  const Level& level_;
  TileRect area_;
  Grid<Tile> tiles_;
  Layout standing_;
  ByKind<std::vector<Rack>> racks_;
  ByKind<int> owned_;
};

/// Visits each tile that is joined to `start`. `enter` marks a tile, and says whether it is new and open.
template <class Enter>
void flood(TilePos start, Enter enter) {
  for (std::vector<TilePos> open{start}; !open.empty();) {
    const TilePos at = open.back();
    open.pop_back();
    for (const Facing side : allFacings)
      if (enter(step(at, side))) open.push_back(step(at, side));
  }
}

} // namespace rush::solve
