#pragma once

#include "sim/geometry.h"
#include "sim/machine_kind.h"
#include "sim/units.h"

#include <vector>

namespace rush {

/// A way out of a junction, as the items see it.
enum class Way : std::uint8_t { None, Ahead, Left, Right };

constexpr Facing sideOf(Way way, Facing facing) {
  return way == Way::Left ? leftOf(facing) : way == Way::Right ? rightOf(facing) : facing;
}

inline constexpr int largestStorageLimit = 10'000;

/// What a machine is set to, besides its item.
struct Tuning {
  Way way = Way::None;     ///< a splitter's priority, or where a switch points
  std::uint16_t limit = 0; ///< the most that a storage takes; 0 is any number

  bool operator==(const Tuning&) const = default;

  /// Without what that kind has no use for. A switch always points somewhere.
  constexpr Tuning suiting(MachineKind kind) const {
    if (kind == MachineKind::Switch && way == Way::None) return {Way::Ahead};
    return {isJunction(kind) ? way : Way::None,
            std::min<std::uint16_t>(limit, kind == MachineKind::Storage ? largestStorageLimit : 0)};
  }
};

constexpr bool hasTuning(MachineKind kind) { return isJunction(kind) || kind == MachineKind::Storage; }

/// One machine and its settings: all that it takes to build it again.
struct Placement {
  MachineKind kind = MachineKind::Belt;
  TilePos at; ///< a silo's middle, a tunnel's entrance
  Facing facing = Facing::North;
  std::uint8_t span = 0;                 ///< a tunnel's exit lies this many tiles ahead
  ItemId item = noItem;                  ///< see hasItemSetting()
  MachineKind job = MachineKind::Slicer; ///< a worker's
  bool fixed = false;
  Tuning tuning;

  bool operator==(const Placement&) const = default;

  TilePos exit() const { return step(at, facing, span); }

  /// Visits the tiles that it stands on.
  template <class Visit>
  void forEachTile(Visit visit) const {
    TileRect::around(at, footprintRadius(kind)).forEach(visit);
    if (kind == MachineKind::Tunnel) visit(exit());
  }
};

enum class Ground : std::uint8_t {
  Floor,
  Wall,
  Rack,
  Prop,
  Intake,
  Outtake,
  Yard,
  Canal,
  Road,
  Counter,
  SlicerBench,
  PressBench,
  RefinerBench,
  Gate,
  ShutGate,
  Lane
};
inline constexpr Ground lastGround = Ground::Lane;

/// The robot whose job a bench is for, and that can be put in its place. Nothing for any other ground.
constexpr std::optional<MachineKind> benchJob(Ground ground) {
  if (ground == Ground::SlicerBench) return MachineKind::Slicer;
  if (ground == Ground::PressBench) return MachineKind::Press;
  return ground == Ground::RefinerBench ? std::optional(MachineKind::Refiner) : std::nullopt;
}

constexpr Ground benchFor(MachineKind job) {
  if (job == MachineKind::Slicer) return Ground::SlicerBench;
  return job == MachineKind::Press ? Ground::PressBench : Ground::RefinerBench;
}

/// It stands on the floor, and is low enough to reach and throw over.
constexpr bool isFurnishing(Ground ground) {
  return ground == Ground::Rack || ground == Ground::Prop || ground == Ground::Counter || benchJob(ground);
}

/// A belt can run through one, and stops while it is shut.
constexpr bool isGate(Ground ground) { return ground == Ground::Gate || ground == Ground::ShutGate; }

/// It lies within the floor's rectangle, and is no part of the hall.
constexpr bool isOutside(Ground ground) { return ground >= Ground::Yard && ground <= Ground::Road; }

/// Nobody walks or builds here.
constexpr bool isSolid(Ground ground) {
  return ground == Ground::Wall || isFurnishing(ground) || ground == Ground::ShutGate || isOutside(ground);
}

/// Nobody reaches across it.
constexpr bool blocksSight(Ground ground) { return ground == Ground::Wall || ground == Ground::ShutGate; }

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

/// What a storage holds at the start.
struct StartingStock {
  TilePos at;
  ItemCount pile;
};

/// The building, without machines. Every tile named lies on the floor, with one solid or door at most.
struct FloorPlan {
  int width = smallestFloorSide;
  int height = smallestFloorSide;
  bool power = false;
  std::vector<SolidTile> solids; ///< also gates and forklift lanes
  std::vector<IntakePlan> intakes;
  std::vector<OuttakePlan> outtakes;
  std::vector<Deposit> deposits;
  std::vector<StartingStock> stocks;
  std::vector<TilePos> closed; ///< intakes and outtakes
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
  Lane,      ///< of a forklift
};

} // namespace rush
