#pragma once

#include "sim/layout.h"
#include "sim/rules.h"

namespace rush::sim {

inline constexpr std::uint32_t noIndex = 0xffffffff;

/// A conveyor is no more than its tile. Other machines are objects that the tile points to.
struct Tile {
  Ground ground : 4 = Ground::Floor;
  std::uint8_t giveTurn : 2 = 0; ///< ahead, left or right
  std::uint8_t takeTurn : 2 = 0; ///< the side whose feeder goes next
  MachineKind kind : 6 = MachineKind::Belt;
  Way way : 2 = Way::None;
  Facing facing : 2 = Facing::North;
  bool occupied : 1 = false;
  bool fixed : 1 = false;
  bool fast : 1 = false;
  bool tunnelExit : 1 = false;
  bool closed : 1 = false; ///< of an intake or outtake
  std::uint8_t span = 0;
  ItemId deposit = noItem;
  ItemId filter = noItem;
  /// A machine's index, or that of the link which holds a conveyor's first cell.
  std::uint32_t occupant = noIndex;
  /// Where a conveyor starts in its link. While it has no link, its index among the loose tiles.
  std::uint32_t place = noIndex;

  bool has(MachineKind wanted) const { return occupied && kind == wanted; }
  bool hasBelt() const { return occupied && isBelt(kind); }
  bool hasJunction() const { return occupied && isJunction(kind); }
  bool hasMachine() const { return occupied && !isConveyor(kind); }
  bool hasTunnelEntrance() const { return has(MachineKind::Tunnel) && !tunnelExit; }
  /// Items ride on it. None stays on a belt that lies on an outtake.
  bool carries() const { return occupied && isConveyor(kind) && ground != Ground::Outtake; }
  /// No belt leads onto it for now.
  bool stopsItems() const { return ground == Ground::ShutGate || (closed && ground == Ground::Outtake); }

  void vacate() { *this = Tile{.ground = ground, .closed = closed, .deposit = deposit}; }
};
static_assert(sizeof(Tile) == 16, "the largest floor has four million");

/// Sorts tiles north first, then west.
constexpr std::int32_t rankOf(TilePos at) { return at.y * largestFloorSide + at.x; }

class TileGrid {
public:
  TileGrid() = default;
  TileGrid(int width, int height) : width_(width), height_(height), tiles_(std::size_t(width) * height) {}

  int width() const { return width_; }
  int height() const { return height_; }
  TileRect bounds() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
  bool contains(TilePos at) const {
    return unsigned(at.x) < unsigned(width_) && unsigned(at.y) < unsigned(height_);
  }

  bool isIndoors(TilePos at) const { return contains(at) && !isOutside((*this)[at].ground); }

  /// Off the floor there is bare wall.
  const Tile& operator[](TilePos at) const { return contains(at) ? tiles_[indexOf(at)] : outside; }
  Tile& edit(TilePos at) { return tiles_[indexOf(at)]; }

  /// The factory's, since they decide which tiles join.
  Rules rules = newestRules;

private:
  static constexpr Tile outside{.ground = Ground::Wall};
  std::size_t indexOf(TilePos at) const { return std::size_t(at.y) * width_ + at.x; }

  int width_ = 0;
  int height_ = 0;
  std::vector<Tile> tiles_;
};

} // namespace rush::sim
