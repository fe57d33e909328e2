#pragma once

#include "game/reports/stall.h"

#include <functional>
#include <map>

namespace rush {

/// As it reports itself. A door comes before the belt on it.
std::optional<Stall> stallAt(const Factory& factory, TilePos at);
/// Of the machine on the tile, which must have one.
Stall machineStall(const Factory& factory, TilePos at);
/// Of a closed door or a shut gate.
inline Stall closedStall(TilePos at) { return {std::nullopt, at, {Activity::Idle, Reason::Closed}}; }

/// Lower is a surer cause. That nothing comes is true of every line with a gap, so that counts last.
int doubtOf(const Status& status);
inline constexpr int mereAbsence = 3;

/// One search along a chain of waiting: downstream from what is blocked, upstream from what is starved.
class StallTrail {
public:
  /// It gives up, with no cause found, after looking at that many tiles.
  StallTrail(const Factory& factory, int tiles) : factory_(factory), tilesLeft_(tiles) {}

  std::optional<Stall> causeOf(const Stall& waiting);
  bool exhausted() const { return tilesLeft_ <= 0; }

private:
  using Wanted = std::function<bool(ItemId)>;
  /// What one stall waits for.
  struct Leads {
    std::vector<Stall> waitsFor;
    std::vector<Stall> faults; ///< need no following
    bool moving = false;       ///< the wait will end by itself
  };
  struct Upstream;

  Leads leadsOf(const Stall& waiting);
  Leads leadsOfArm(const Stall& arm);
  Leads lookForPower(const Stall& machine);
  Leads lookForRoom(const Stall& blocked);
  void lookIntoStorage(TilePos at, Leads& leads) const;
  void followQueue(std::vector<TilePos> tiles, Leads& leads);
  Leads lookForSupply(const Stall& starved);
  bool spendTile() { return --tilesLeft_ >= 0; }

  const Factory& factory_;
  int tilesLeft_;
  int depth_ = 0;
  /// What was found for each wait. While it is being followed that is the wait itself, so a circle ends.
  std::map<std::tuple<TilePos, bool, Reason, ItemId>, std::optional<Stall>> causes_;
};

} // namespace rush
