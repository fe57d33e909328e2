#pragma once

#include "sim/layout.h"

namespace rush {

// What a factory tells those who look at it. The floats here are for the picture only.

enum class Activity : std::uint8_t { Working, Idle, Starved, Blocked, Unpowered, NeedsSetup };

enum class Reason : std::uint8_t {
  None,
  Making,         ///< `item`
  Carrying,       ///< `item`
  Burning,        ///< `item`
  WaitingForItem, ///< `item`, or anything if that is noItem
  WaitingOnLeft,  ///< likewise
  WaitingOnRight, ///< likewise
  NoRecipe,       ///< for `item`, or for `item` + `other`
  OutputBlocked,  ///< for `item`
  NoBeltAhead,
  NoBeltBehind,
  NoBeltOnLeft,
  NoBeltOnRight,
  NoBeltBeside,
  NoBeltOnIntake,
  NothingToTakeFrom,
  NothingToGiveTo,
  NotWanted,  ///< the arm's target has no use for `item`
  TargetFull, ///< it has a use for `item`, but no room now
  NoProductSet,
  NoDeposit,
  NoFuel,
  NoPower,
  LowPower, ///< making `item`, slowly
  SupplyUsedUp,
  DeadEnd,
  Full, ///< a storage, up to its limit
  // No machine can tell these by itself: game/stall.h finds them.
  NoPylon,
  NoGenerator,
  NoArmUnloads, ///< `item`
  NoWayOut,     ///< for `item`, from a splitter with a filter
  SwitchedAway, ///< `item`
  FilteredOut,  ///< `item`
  Clogged,      ///< by `item`, which keeps `other` from coming
  UsesUp,       ///< `item`, which is wanted further on, to make `other`
  NotFed,
  NotSupplied, ///< with `item`, or with anything of use if that is noItem
  NotOrdered,  ///< `item`, which was rejected
  WrongDoor,   ///< likewise
  // The doing of events.
  Broken,
  PowerCut,
  Closed,
};

struct Status {
  Activity activity = Activity::Idle;
  Reason reason = Reason::None;
  ItemId item = noItem;
  ItemId other = noItem;
};

struct MachineReadout {
  Status status;
  /// From 0 to 1 through the job. For an arm, 0 is over the tile behind it and 1 over the tile it faces.
  float progress = 0;
  ItemId holding = noItem; ///< in a clamp, or made and waiting to leave
  std::vector<ItemCount> contents;
  float perMinute = 0;             ///< measured
  bool measuring = false;          ///< items have begun to pass, but too few for a rate
  std::int64_t handled = 0;        ///< items made or moved, rockets launched
  Tick lastHandled = -longestTime; ///< when that last grew
  float powerShare = 1;            ///< supply over demand, at most 1
};

/// What a machine's power network has, on a floor where that matters.
struct PowerSources {
  std::size_t networkSize = 0;
  bool pylon = false;
  std::vector<TilePos> generators; ///< north first
};

/// One bit for each Facing.
using Sides = std::uint8_t;
constexpr Sides sideBit(Facing side) { return static_cast<Sides>(1U << static_cast<unsigned>(side)); }

/// How a conveyor tile joins its neighbours. It changes only with the chunk's revision.
struct ConveyorShape {
  Sides inputs = 0;
  Sides outputs = 0;
  bool fast = false;
  bool wrongWay = false; ///< it meets another belt head on
};

enum class Flow : std::uint8_t {
  Running,
  Stopped, ///< its items all stand still
  Jammed,  ///< full, and stopped by no robot's work
};

/// An item in sight: on a conveyor, or sliding into a storage or an outtake.
struct ItemSighting {
  ItemId item = noItem;
  float x = 0; ///< in tiles; the middle of tile 3,4 is 3,4
  float y = 0;
  float heading = 0; ///< radians clockwise from north
  bool moving = false;
  bool workedOn = false;
};

/// Counts since the level began.
struct Ledger {
  std::vector<std::int64_t> created; ///< by ItemId
  std::vector<std::int64_t> consumed;
  std::vector<std::int64_t> delivered;
  std::int64_t rejected = 0;
  std::int64_t scrapped = 0;
  std::int64_t stored = 0; ///< in storage now

  // These follow from the counts, and spare their readers a look at every item of a large catalog.
  std::vector<ItemId> kinds; ///< that have ever been created
  std::int64_t deliveredInAll = 0;

  void create(ItemId item, std::int64_t count = 1) {
    if (created[item] == 0 && count > 0) kinds.push_back(item);
    created[item] += count;
  }
  void deliver(ItemId item) {
    ++delivered[item];
    ++deliveredInAll;
  }
  std::int64_t totalOf(const std::vector<std::int64_t>& counts) const {
    std::int64_t total = 0;
    for (const ItemId item : kinds) total += counts[item];
    return total;
  }
  std::int64_t inHands = 0; ///< taken out by characters, and now held, in the air or lying about
};

/// Where the items are now, found by counting them.
struct Census {
  struct Store {
    TilePos at;
    std::vector<ItemCount> contents;
  };
  std::int64_t onBelts = 0;
  std::int64_t inMachines = 0;
  std::vector<Store> storages;
};

struct OrderProgress {
  std::size_t index = 0;               ///< stays on the last order once that is filled
  std::vector<std::int64_t> delivered; ///< for each of its lines
  std::int64_t rejects = 0;
  bool allFilled = false;
};

} // namespace rush
