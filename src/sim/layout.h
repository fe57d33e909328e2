#pragma once

#include "sim/geometry.h"
#include "sim/machine_kind.h"
#include "sim/units.h"

#include <vector>

namespace rush {

/// One machine and its settings: all that it takes to build it again.
struct Placement {
  MachineKind kind = MachineKind::Belt;
  TilePos at; ///< a silo's middle, a tunnel's entrance
  Facing facing = Facing::North;
  std::uint8_t span = 0;                 ///< a tunnel's exit lies this many tiles ahead
  ItemId item = noItem;                  ///< a filter, an assembler's or silo's product, or a node's item
  MachineKind job = MachineKind::Slicer; ///< a worker's
  bool fixed = false;

  bool operator==(const Placement&) const = default;

  TilePos exit() const { return step(at, facing, span); }

  /// Visits the tiles that it stands on.
  template <class Visit>
  void forEachTile(Visit visit) const {
    TileRect::around(at, footprintRadius(kind)).forEach(visit);
    if (kind == MachineKind::Tunnel) visit(exit());
  }
};

enum class Ground : std::uint8_t { Floor, Wall, Rack, Prop, Intake, Outtake };

/// Nobody walks or builds here.
constexpr bool isSolid(Ground ground) {
  return ground == Ground::Wall || ground == Ground::Rack || ground == Ground::Prop;
}

struct SolidTile {
  TilePos at;
  Ground ground = Ground::Wall;
};

struct IntakePlan {
  TilePos at;
  std::vector<ItemId> items; ///< given in turn
  Tick every = 2 * ticksPerSecond;
  std::optional<std::int64_t> count;

  bool operator==(const IntakePlan&) const = default;
};

struct OuttakePlan {
  TilePos at;
  std::vector<ItemId> accepts; ///< empty accepts all

  bool operator==(const OuttakePlan&) const = default;
};

struct Deposit {
  TileRect area;
  ItemId item = noItem;
};

/// The building, without machines. Every tile named lies on the floor, with one solid or door at most.
struct FloorPlan {
  int width = smallestFloorSide;
  int height = smallestFloorSide;
  bool power = false;
  std::vector<SolidTile> solids;
  std::vector<IntakePlan> intakes;
  std::vector<OuttakePlan> outtakes;
  std::vector<Deposit> deposits;
};

struct Order {
  Tick time = 0;
  std::optional<std::int64_t> maxRejects;
  std::vector<ItemCount> lines; ///< each item once
};

/// Why the floor does not take a machine.
enum class Obstacle : std::uint8_t {
  None,
  OffFloor,
  Solid,     ///< a wall, rack or prop
  Door,      ///< only belts go on intakes and outtakes
  Occupied,  ///< by another machine
  Fixed,     ///< by a belt that cannot be changed
  Worker,    ///< by a worker with another job
  NoDeposit, ///< under a miner
  BadTunnel, ///< the exit is too far, or on the entrance
};

} // namespace rush
