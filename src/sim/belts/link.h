#pragma once

#include "sim/belts/item_queue.h"
#include "sim/station.h"
#include "sim/tile_grid.h"

namespace rush::sim {

/// A tile's items lie between just above 0 and unitsPerTile. That stretch starts half a cell before the tile
/// does, so that an item at rest is in the middle of a cell, and one of those is the middle of the tile.
inline constexpr int tileStart = cellLength / 2;
inline constexpr int tileMiddle = 2 * cellLength;

/// Outputs come in this order.
inline constexpr int outputSlots = 3;
inline constexpr std::uint8_t allSlots = 0b111;
/// -1 for none.
constexpr int slotOf(Way way) { return static_cast<int>(way) - 1; }
constexpr Facing outputSide(Facing facing, int slot) {
  return slot == 0 ? facing : slot == 1 ? leftOf(facing) : rightOf(facing);
}

class Sink;

/// Conveyor tiles in a row that move as one. Machines give only to its first tile and take only from its
/// last, so its length costs nothing. Where a robot works, a link ends at the middle of the tile.
class Link final : public Station {
public:
  /// A link or a sink, or nothing.
  struct Output {
    Station* station = nullptr;

    Link* link() const {
      return station && station->phase() == Phase::Belts ? static_cast<Link*>(station) : nullptr;
    }
    Sink* sink() const;
  };
  /// The items that machines can take from the last tile, foremost first.
  struct Takeable {
    std::array<ItemId, 3> items{};
    int count = 0;
  };

  Link() : Station(Phase::Belts) {}

  /// Hands the front item on, or sleeps until it may be able to.
  void act(Context& context) override;
  /// Has it act when the front item is due to leave.
  void scheduleFront(Context& context);

  void prefetchNeighbours() const override;
  void prefetchBeyond() const override;

  bool givesToArms() const override { return true; }
  ItemId offer(const Wish& wish, Tick beltTime) const override;
  void release(ItemId item, Context& context) override;
  Tick nextOffer(Tick beltTime) const override;
  Takeable takeable(Tick beltTime) const;

  bool takesFromArms() const override { return true; }
  bool wants(ItemId /*item*/) const override { return true; }
  bool receive(ItemId item, Context& context) override;
  Tick nextRoom(Tick beltTime) const override;
  bool hasRoom(Tick beltTime) const { return findGap(beltTime).has_value(); }

  /// The front item reaches the end on this tick, and no robot keeps it.
  bool isReady(Tick now) const { return !queue.empty() && queue.overshoot(now) > 0 && !isDetained(); }
  bool isDetained() const;
  bool isAtRest(int index, Tick time) const {
    // An item that has only just reached its place may well roll on, if there is anywhere to go.
    return queue.position(index, outputCount == 0 ? time : time - 1) == queue.restingPlace(index);
  }
  /// No robot is at work, and no item has left for longer than a queue usually waits for one.
  bool hasStoodStill(Tick time) const {
    return !frontInWork && time - meter.lastCounted() > 3 * ticksPerSecond;
  }
  /// After this tick's step, the last item has left the first cell, or will if the front item moves on.
  bool tailClears(Tick now) const;
  /// The outputs that may have the front item, in the order in which they are asked; -1 ends the list.
  std::array<int, outputSlots> slotsInTurn() const;
  /// Takes the front item off for that output. Returns what enter() needs.
  struct Departure {
    ItemId item;
    Facing toward;
    int overshoot;
    int speed;
  };
  Departure depart(int slot, Context& context);
  void enter(const Departure& arrival, Context& context);

  ItemQueue queue;
  RateMeter meter;
  std::uint8_t outputCount = 0;
  std::uint8_t feederCount = 0;
  /// Those of the last and the first tile, which get them back when the link is loosened.
  std::uint8_t giveTurn = 0;
  std::uint8_t takeTurn = 0;
  bool startsAtMiddle = false;
  bool endsAtMiddle = false;
  /// A robot is working on the front item.
  bool frontInWork = false;
  bool waitsForRoom = false;
  Facing facing = Facing::North; ///< of the last tile
  /// It has a filter, a priority or a switch, and so does more than give in turn.
  bool chooses = false;
  ItemId filter = noItem;
  ItemId followed = noItem;          ///< in the orders, by a switch
  std::uint8_t openSlots = allSlots; ///< a bit for each
  std::int8_t prioritySlot = -1;
  std::array<Output, outputSlots> outputs;
  std::array<Link*, 4> feeders{}; ///< by the side that they come from

  TilePos first;
  TilePos last;
  std::uint32_t index = 0; ///< in the network
  /// Scratch space of the search for full loops.
  int loopMark = 0;

private:
  struct Gap {
    int index;
    int position;
  };

  bool isCrowded() const override;
  int lastTileStart() const { return queue.length() - (endsAtMiddle ? tileMiddle : unitsPerTile); }
  bool isOnLastTile(int index, Tick beltTime) const {
    return index < queue.size() && queue.position(index, beltTime) > lastTileStart();
  }
  /// The link that has the last cell of a robot's tile, if an item is in that cell.
  Link* pastMiddle(Tick beltTime) const;
  std::optional<Gap> findGap(Tick beltTime) const;
  void removeItem(int index, Context& context);
  void announceNewItem(int index, Context& context);

  void prefetchJunctions() const { prefetchLine(&feeders); }
  /// The first output in turn that has room now, or -1.
  int chooseSlot(Tick now) const;
  /// Of the feeders that would go here now, the one whose turn it is.
  std::pair<Link*, int> chooseFeeder(Tick now) const;
  void handOn(int slot, Context& context);
  void awaitRoom(Context& context);
};

inline Link* Port::link() const { return Link::Output{station_}.link(); }

inline void prefetchBeyondPort(const Port& port) {
  const Link* link = port.link();
  if (!link) return;
  if (port.gives()) {
    link->queue.prefetchBack();
    link->prefetchTaker();
  } else {
    link->queue.prefetchFront();
    link->prefetchGiver();
  }
}

} // namespace rush::sim
