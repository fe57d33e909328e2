#pragma once

#include "sim/belts/switchboard.h"
#include "sim/belts/topology.h"
#include "sim/machine_store.h"

namespace rush::sim {

/// An item and its place on one conveyor tile.
struct TileItem {
  ItemId item = noItem;
  int offset = 0;
  Facing cameFrom = Facing::North;
};

/// The links are a cache over the tiles. An edit loosens the links near it into tiles with items, changes
/// the tiles, and has them linked again. The same tiles always give the same links.
class LinkNetwork {
public:
  LinkNetwork(TileGrid& grid, const MachineStore& machines, Context& context)
      : grid_(grid), machines_(machines), context_(context) {}

  /// The link that holds the tile's first cell. The tile must carry items.
  Link& at(TilePos at) const { return *links_[grid_[at].occupant]; }
  /// The link that holds its last cell, which is another one where a robot works.
  Link& endingAt(TilePos at) const;

  /// Whether a machine does that to the belt on this tile.
  bool isTapped(TilePos at, Tap tap) const;

  /// Visits each item on the tile, foremost first, with its link and its index there.
  template <class Visit>
  void forEachItem(TilePos tile, Visit visit) const;

  /// Brings the tile's turn counters up to date with its link's.
  void recordTurns(TilePos at);
  /// Before a change that can affect this tile's link.
  void loosen(TilePos at);
  /// Scraps a loose tile's items, and gives it these, foremost first.
  void setItems(TilePos at, std::span<const TileItem> items);
  /// Links all loose tiles, and scraps the items of those that carry no more.
  void relink();

  Switchboard switchboard;
  /// Machines that lost a port when its link was loosened.
  std::vector<Machine*> disconnected;
  /// Tunnels and junctions whose speed changed.
  std::vector<TilePos> retimed;

private:
  struct LooseTile {
    TilePos at;
    std::uint32_t firstItem = 0;
    std::uint32_t itemCount = 0;
  };

  void dissolve(Link& member);
  void deriveSpeeds();
  std::vector<TilePos> findRun(TilePos through);
  void linkRun(const std::vector<TilePos>& run, std::vector<Link*>& made);
  Link& newLink(TilePos first);
  void setChoices(Link& link);
  void wire(Link& link);

  TileGrid& grid_;
  const MachineStore& machines_;
  Context& context_;
  std::vector<std::unique_ptr<Link>> links_;
  std::vector<std::uint32_t> freeLinks_;
  std::vector<LooseTile> looseTiles_;
  std::vector<TileItem> looseItems_;
};

template <class Visit>
void LinkNetwork::forEachItem(TilePos tile, Visit visit) const {
  const Tick time = context_.scheduler.lastTickRun();
  const auto visitStretch = [&](const Link& link, int start, int length, int offset) {
    const ItemQueue& queue = link.queue;
    for (int index = queue.countPast(start + length, time); index < queue.size(); ++index) {
      const int along = queue.position(index, time) - start;
      if (along <= 0) break;
      visit(TileItem{queue.item(index), offset + along, queue.cameFrom(index)}, link, index);
    }
  };
  const Link& link = at(tile);
  const Link& rest = endingAt(tile);
  if (&rest != &link) visitStretch(rest, 0, cellLength, tileMiddle);
  visitStretch(link, static_cast<int>(grid_[tile].place), lengthOf(grid_[tile]), 0);
}

} // namespace rush::sim
