// Items that characters take out of the factory and put into it.
#include "sim/edit.h"
#include "sim/factory.h"

namespace rush {

using namespace sim;

namespace {

std::vector<TileItem> itemsOnTile(const World& world, TilePos at) {
  std::vector<TileItem> items;
  if (world.grid[at].carries())
    world.links.forEachItem(at, [&](const TileItem& item, const Link&, int) { items.push_back(item); });
  return items;
}

auto foremostOf(std::vector<TileItem>& items, ItemId wanted) {
  return std::ranges::find_if(items, [&](const TileItem& each) { return Wish{wanted}.allows(each.item); });
}

/// The intake on the tile, or else a machine that arms take from.
Station* sourceOn(const World& world, TilePos at) {
  if (world.grid[at].ground == Ground::Intake) return world.machines.doorAt(at);
  Machine* machine = world.machines.at(at);
  return machine && machine->givesToArms() ? machine : nullptr;
}

/// Null for a belt, which takes an item on that very tile and not at the start of its link.
Station* receiverOn(const World& world, TilePos at) {
  Station* station = world.grid[at].carries() ? nullptr : world.stationAt(at);
  return station && station->takesFromArms() ? station : nullptr;
}

bool isOpenBelt(const World& world, TilePos at) {
  return world.grid[at].hasBelt() && world.grid[at].carries();
}

/// Never past the middle, where an item would miss the robot that works on the tile.
std::optional<int> freeOffsetAmong(const std::vector<TileItem>& items) {
  for (const int offset : {tileMiddle, cellLength})
    if (std::ranges::none_of(items, [&](const TileItem& each) {
          return each.offset <= offset && each.offset > offset - cellLength;
        }))
      return offset;
  return std::nullopt;
}

} // namespace

bool Factory::givesItems(TilePos at) const { return world_->grid[at].carries() || sourceOn(*world_, at); }

ItemId Factory::itemOnOffer(TilePos at, ItemId wanted) const {
  std::vector<TileItem> items = itemsOnTile(*world_, at);
  if (const auto found = foremostOf(items, wanted); found != items.end()) return found->item;
  const Station* source = sourceOn(*world_, at);
  return source ? source->offer({wanted}, ticks()) : noItem;
}

ItemId Factory::takeItem(TilePos at, ItemId wanted) {
  const ItemId item = itemOnOffer(at, wanted);
  if (item == noItem) return noItem;
  std::vector<TileItem> items = itemsOnTile(*world_, at);
  if (const auto found = foremostOf(items, item); found != items.end()) {
    items.erase(found);
    Edit edit(*world_);
    edit.replaceItems(at, items);
    edit.finish();
  } else {
    sourceOn(*world_, at)->release(item, world_->context);
  }
  ++world_->context.ledger.inHands;
  return item;
}

bool Factory::hasUseFor(TilePos at, ItemId item) const {
  // One that is closed may open.
  if (groundAt(at) == Ground::Outtake) return true;
  const Station* receiver = receiverOn(*world_, at);
  return receiver ? receiver->hasUseFor(item) : isOpenBelt(*world_, at);
}

bool Factory::hasRoomFor(TilePos at, ItemId item) const {
  if (const Station* receiver = receiverOn(*world_, at)) return receiver->wants(item);
  return isOpenBelt(*world_, at) && freeOffsetAmong(itemsOnTile(*world_, at));
}

bool Factory::putItem(TilePos at, ItemId item) {
  if (!hasRoomFor(at, item)) return false;
  if (Station* receiver = receiverOn(*world_, at)) {
    if (!receiver->receive(item, world_->context)) return false;
  } else {
    std::vector<TileItem> items = itemsOnTile(*world_, at);
    items.push_back({item, *freeOffsetAmong(items), opposite(world_->grid[at].facing)});
    std::ranges::sort(items, std::greater(), &TileItem::offset);
    Edit edit(*world_);
    edit.replaceItems(at, items);
    edit.finish();
  }
  --world_->context.ledger.inHands;
  return true;
}

ItemId Factory::workByHand(const Recipe& recipe) {
  Ledger& counts = world_->context.ledger;
  ++counts.consumed[recipe.needs.front().item];
  counts.create(recipe.makes);
  return recipe.makes;
}

} // namespace rush
