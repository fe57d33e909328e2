#pragma once

#include "sim/catalog.h"
#include "sim/readout.h"
#include "sim/ticket.h"

#include <memory>
#include <set>
#include <span>

namespace rush {

class Archive;
namespace sim {
struct World;
}

/// The floor, what stands on it, and the tick. It knows nothing of the character or the deadline.
class Factory {
public:
  /// The picture is rebuilt in square chunks of this many tiles a side.
  static constexpr int chunkSide = 16;

  /// Machines that the floor does not take are left out. Workers count as machines.
  Factory(std::shared_ptr<const Catalog> catalog, const FloorPlan& floor, std::vector<Order> orders,
          std::span<const Placement> machines);
  /// Reads what save() wrote with the same catalog. Throws DamagedState.
  Factory(std::shared_ptr<const Catalog> catalog, Archive& archive);
  Factory(Factory&& other) noexcept;
  Factory& operator=(Factory&& other) noexcept;
  ~Factory();

  void tick();
  Tick ticks() const;

  // Edits. Items that lose their place count as scrapped.

  /// A belt may replace a belt, which keeps its items, and a robot may replace a worker with its job.
  Obstacle obstacleTo(const Placement& machine) const;
  /// Places each one that meets no obstacle, and returns how many that was.
  std::size_t place(std::span<const Placement> machines);
  bool place(const Placement& machine) { return place({&machine, 1}) == 1; }
  /// Removes the whole of each machine that stands on one of these tiles.
  void remove(std::span<const TilePos> tiles);
  void remove(TilePos at) { remove({&at, 1}); }
  /// Gives the machine at `changed.at` that facing, item and tuning. A tunnel cannot turn. An assembler with
  /// a new product scraps what it held; other machines keep theirs.
  void adjust(const Placement& changed);
  /// The tiles that a sweep clears: the unbroken stretch of conveyor through `at`, between junctions.
  std::vector<TilePos> sweptTiles(TilePos at) const;
  void sweep(TilePos at);
  /// Gives the storage on this tile items that were scrapped, and takes them off that count.
  void restore(TilePos at, std::span<const ItemCount> items);
  /// At first they are the catalog's.
  Rules rules() const;
  void setRules(Rules rules);

  // Hands. Take and put only right before a tick, which settles the orders.

  /// It is a conveyor, an intake, or a machine that arms take from.
  bool givesItems(TilePos at) const;
  /// What a hand would get there now, or noItem. With no `wanted`, anything will do.
  ItemId itemOnOffer(TilePos at, ItemId wanted = noItem) const;
  ItemId takeItem(TilePos at, ItemId wanted = noItem);
  /// It is a belt, an outtake, or a machine that an arm could give that item to, now or later.
  bool hasUseFor(TilePos at, ItemId item) const;
  bool hasRoomFor(TilePos at, ItemId item) const;
  /// Of an item that was taken. False if there is no room.
  bool putItem(TilePos at, ItemId item);
  /// Turns an item that was taken into the product of a line robot's recipe, and returns that.
  ItemId workByHand(const Recipe& recipe);

  // Edits of the building. Each removes a machine that can no longer stand on the tile.

  /// Anything but a door. It replaces one.
  void setGround(TilePos at, Ground ground);
  /// noItem clears it.
  void setDeposit(TileRect area, ItemId item);
  void setDeposit(TilePos at, ItemId item) { setDeposit({at, at}, item); }
  void setIntake(const IntakePlan& intake);
  void setOuttake(const OuttakePlan& outtake);
  void setPowered(bool powerMatters);
  /// Keeps the north-west corner, and whatever still fits whole.
  void resize(int width, int height);

  // What a level's events do, between ticks. Each ignores a tile that has no such thing.

  /// Of an intake, an outtake or one tile of a gate.
  void setClosed(TilePos at, bool closed);
  bool isClosed(TilePos at) const;
  /// The intake starts on another supply, with its count from now on.
  void resupply(const IntakePlan& plan);
  void retime(TilePos intake, Tick every);
  /// Returns whether that changed anything.
  bool setBroken(TilePos at, bool broken);
  bool isBroken(TilePos at) const;
  const std::set<TilePos>& brokenRobots() const;
  /// North first. Not for conveyors.
  std::vector<TilePos> tilesOfEvery(MachineKind kind) const;
  /// It stops whatever canBreak().
  void setPowerCut(bool cut);
  bool powerIsCut() const;
  /// Call before the first tick, also after a load, for tickets and justDelivered() to work.
  void expectEvents(bool onlyTicketsDeliver);
  /// During the last tick.
  std::span<const ItemId> justDelivered() const;
  /// False if too many are open.
  bool post(Ticket ticket);
  /// The soonest due first.
  const std::vector<Ticket>& tickets() const;
  /// Those that are filled or overdue.
  std::vector<Ticket> takeSettledTickets();

  // The layout. A tile off the floor is a wall with nothing on it.

  const Catalog& catalog() const;
  int width() const;
  int height() const;
  TileRect bounds() const { return {{0, 0}, {width() - 1, height() - 1}}; }
  bool powered() const;
  Ground groundAt(TilePos at) const;
  ItemId depositAt(TilePos at) const;
  /// The machine that stands on this tile, which may be a silo's edge or a tunnel's exit.
  std::optional<Placement> machineAt(TilePos at) const;
  /// Each machine whose `at` lies in the area, north first.
  std::vector<Placement> machinesIn(TileRect area) const;
  /// Null where there is none.
  const IntakePlan* intakeAt(TilePos at) const;
  const OuttakePlan* outtakeAt(TilePos at) const;
  /// On the floor, and not in a yard, a canal or a road.
  bool isIndoors(TilePos at) const;
  ConveyorShape shapeAt(TilePos at) const;
  /// Those of its outputs that a conveyor gives to now: all, unless it is a switch.
  Sides openSidesAt(TilePos at) const;
  /// Grows with every edit.
  std::uint32_t revision() const;
  /// The revision of the last edit that changed how this chunk looks.
  std::uint32_t chunkRevision(int chunkX, int chunkY) const;

  // What is going on. `tickFraction` looks ahead into the next tick, for smooth motion.

  /// Of the machine on the tile. A conveyor has a status and a rate too.
  MachineReadout readoutAt(TilePos at, float tickFraction = 0) const;
  /// Of the intake or outtake on the tile.
  MachineReadout doorReadoutAt(TilePos at) const;
  /// What a storage holds. Nothing for any other tile.
  std::vector<ItemCount> storedAt(TilePos at) const;
  /// What an outtake has rejected during the current order.
  std::vector<ItemCount> rejectsAt(TilePos at) const;
  /// It looks at the whole network.
  PowerSources powerSourcesAt(TilePos at) const;
  Flow flowAt(TilePos at) const;
  /// In units a tick; 0 if the tile has no belt.
  int beltSpeedAt(TilePos at) const;
  /// Appends to `found`, at a cost that follows the area.
  void findItems(TileRect area, float tickFraction, std::vector<ItemSighting>& found) const;
  const Ledger& ledger() const;
  /// On belts and in machines, at no cost.
  std::int64_t itemsInTransit() const;
  Census census() const;
  const std::vector<Order>& orders() const;
  const OrderProgress& orderProgress() const;

  void save(Archive& archive) const;
  /// Of the tick and all state that can change a result.
  std::uint64_t checksum() const;

private:
  std::unique_ptr<sim::World> world_;
};

} // namespace rush
