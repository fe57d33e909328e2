#pragma once

#include "plan/solve/design.h"
#include "plan/solve/walks.h"

namespace rush::solve {

/// What the router minds, for one go. Varying it is how the search comes upon different designs.
struct Tastes {
  ByKind<Cost> machine; ///< for building one
  Cost ride = 0;        ///< for using one that is there
  Cost lift = 0;
  Cost stacking = 0; ///< for a second robot on one belt tile
  int walking = 0;   ///< sixteenths of the time that fetching takes
  int waiting = 0;   ///< sixteenths of the time that a machine takes over all its items
  Cost noise = 0;    ///< the most that a tile is made dearer by
  std::uint32_t noiseSeed = 0;
  ItemId fuel = noItem; ///< the only one to burn, if not the cheapest
};

/// What each machine would cost on each tile, given what stands and what a design has claimed so far.
/// Using a machine that is there and building a new one differ only in their price.
class Board {
public:
  struct Claim {
    Placement machine;
    ItemId in = noItem; ///< as it comes in
    ItemId out = noItem;
    Mix mix = Mix::Nothing;
    std::int64_t load = 0;
    int users = 0;
    bool ridesOn = false;  ///< arms only pick from this mixed belt, so another line may lead it anywhere
    int looseEnd = noPart; ///< the part that ends on this belt, and wants a consumer
  };

  Board(const Hall& hall, Walks& walks, const Layout& standing, const Tastes& tastes);

  const Hall& hall() const { return hall_; }
  const Tastes& tastes() const { return tastes_; }

  void claim(const Part& part);
  /// Of a part that is claimed.
  void offerLooseEnd(const Part& part, int index);
  /// Turns a claimed belt, which is no loose end after that.
  void aim(TilePos at, Facing way);
  /// Keeps a tile for one ingredient's line. noItem frees it.
  void reserve(TilePos at, ItemId item);

  const Claim* claimAt(TilePos at) const {
    return cells_[at].claim < 0 ? nullptr : &claims_[cells_[at].claim];
  }
  /// What is claimed, or else stands.
  const Placement* machineAt(TilePos at) const {
    const Claim* claim = claimAt(at);
    return claim != nullptr ? &claim->machine : standing_.at(at);
  }
  /// Likewise, but only if it is sure to stay.
  const Placement* settledAt(TilePos at) const;
  /// Whether the kind is in stock, or stands somewhere.
  bool knows(MachineKind kind) const { return known_[kind]; }
  /// How many more the stock has.
  int spare(MachineKind kind) const { return hall_.stock(kind) - used_[stockKind(kind)]; }

  /// For a machine that is to handle this item.
  Cost price(const Placement& machine, ItemId item, Mix mix = Mix::Nothing) const {
    if (!cells_[machine.at].plain || machine.span > 0 || machine.kind == MachineKind::Silo)
      return priceWithCare(machine, item, mix);
    return priceOfNew(machine.kind, machine.at);
  }
  /// For the time that it takes over these items, and over those that it has already.
  Cost priceOfWork(const Placement& machine, const Recipe* recipe, std::int64_t count) const;
  Cost priceOfIntake(TilePos at, ItemId item, std::int64_t count, Mix mix) const;
  /// For emptying a storage that starts stocked.
  Cost priceOfStored(TilePos at, ItemId item, std::int64_t count) const;
  /// With the facing of the one of its kind that is there, if one is.
  Placement asItStands(Placement machine) const;

  /// Whether a robot that is sure to stay would work on the item on this belt tile.
  bool alters(TilePos at, ItemId item) const { return cells_[at].worked && hasRobotFor(at, item); }
  /// Whether the item may come onto a belt on this tile.
  bool admits(TilePos at, ItemId item, Mix mix) const {
    return cells_[at].plain || admitsWithCare(at, item, mix);
  }

private:
  struct Cell {
    int claim = -1;
    ItemId reserved = noItem;
    bool plain = false; ///< bare floor in reach
    bool worked = false;
  };

  Cost priceOfNew(MachineKind kind, TilePos at) const {
    const std::uint32_t hash = (at.x * 0x9e3779b1U ^ at.y * 0x85ebca6bU ^ tastes_.noiseSeed) * 0xc2b2ae35U;
    const auto noise = static_cast<Cost>((hash >> 16) * tastes_.noise >> 16);
    if (isBelt(kind)) return base_[kind] + noise / 2;
    return base_[kind] + noise + walks_.trip(kind, at) * tastes_.walking / 16;
  }
  Cost priceWithCare(const Placement& machine, ItemId item, Mix mix) const;
  Cost priceOfSharing(const Claim& claim, const Placement& machine, ItemId item, Mix mix) const;
  Cost priceOfRoom(const Placement& machine, TilePos tile) const;
  bool hasRobotFor(TilePos at, ItemId item) const;
  bool admitsWithCare(TilePos at, ItemId item, Mix mix) const;
  void updateBase(MachineKind kind);

  const Hall& hall_;
  Walks& walks_;
  const Layout& standing_;
  Tastes tastes_;
  Grid<Cell> cells_;
  std::vector<Claim> claims_;
  std::vector<std::pair<TilePos, ItemCount>> drawn_; ///< from intakes
  ByKind<int> used_;
  ByKind<Cost> base_;
  ByKind<bool> known_;
};

/// For what is allowed, in case nothing else is, but most likely loses.
inline constexpr Cost lastResort = 6000;

} // namespace rush::solve
