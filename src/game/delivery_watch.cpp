#include "game/delivery_watch.h"

namespace rush {
namespace {
constexpr int watchedRange = 64;
constexpr std::size_t mostExits = 64;
} // namespace

std::int64_t DeliveryWatch::Exit::handledNow(const Factory& factory) const {
  return silo ? factory.readoutAt(at).handled : factory.doorReadoutAt(at).handled;
}

void DeliveryWatch::findExits(const Factory& factory, TileRect area) {
  std::erase_if(exits_, [&](const Exit& exit) { return area.contains(exit.at); });
  area.forEach([&](TilePos at) {
    if (factory.groundAt(at) == Ground::Outtake) exits_.push_back({at});
  });
  for (const Placement& machine : factory.machinesIn(area))
    if (machine.kind == MachineKind::Silo) exits_.push_back({machine.at, true});
}

void DeliveryWatch::prepare(const Factory& factory, TilePos characterTile) {
  const bool afresh = factory.ticks() != expectedTick_ || factory.bounds() != floor_ ||
                      tilesApart(characterTile, middle_) >= watchedRange / 4;
  if (!afresh && factory.revision() == revision_) return;
  if (afresh) {
    exits_.clear();
    middle_ = characterTile;
    floor_ = factory.bounds();
  }
  constexpr int side = Factory::chunkSide;
  const TileRect area = TileRect::around(middle_, watchedRange).clippedTo(floor_);
  TileRect{{area.first.x / side, area.first.y / side}, {area.last.x / side, area.last.y / side}}.forEach(
      [&](TilePos chunk) {
        const TilePos first{chunk.x * side, chunk.y * side};
        if (afresh || factory.chunkRevision(chunk.x, chunk.y) > revision_)
          findExits(factory, TileRect{first, {first.x + side - 1, first.y + side - 1}}.clippedTo(floor_));
      });
  // Silos come first, so that no outtake claims their rocket.
  const auto rank = [&](const Exit& exit) {
    return std::tuple(!exit.silo, tilesApart(exit.at, middle_), exit.at);
  };
  std::sort(exits_.begin(), exits_.end(), [&](const Exit& a, const Exit& b) { return rank(a) < rank(b); });
  exits_.resize(std::min(exits_.size(), mostExits));
  for (Exit& exit : exits_) exit.handled = exit.handledNow(factory);
  revision_ = factory.revision();
  remember(factory.ledger());
}

void DeliveryWatch::remember(const Ledger& ledger) {
  delivered_.resize(ledger.delivered.size());
  for (const ItemId item : ledger.kinds) delivered_[item] = ledger.delivered[item];
  deliveredInAll_ = ledger.deliveredInAll;
  rejected_ = ledger.rejected;
}

ItemId DeliveryWatch::claimDelivery(const Factory& factory, TilePos outtake) {
  const std::vector<ItemId>& accepts = factory.outtakeAt(outtake)->accepts;
  for (const ItemId item : factory.ledger().kinds) {
    const bool accepted = accepts.empty() || std::find(accepts.begin(), accepts.end(), item) != accepts.end();
    if (accepted && delivered_[item] < factory.ledger().delivered[item]) {
      ++delivered_[item];
      return item;
    }
  }
  return noItem;
}

void DeliveryWatch::report(const Factory& factory, EventLog& events) {
  expectedTick_ = factory.ticks();
  const Ledger& ledger = factory.ledger();
  if (ledger.rejected == rejected_ && ledger.deliveredInAll == deliveredInAll_) return;
  for (Exit& exit : exits_)
    for (const std::int64_t handled = exit.handledNow(factory); exit.handled < handled; ++exit.handled) {
      Event event{.kind = Event::Kind::Launched, .at = exit.at, .tick = factory.ticks()};
      if (exit.silo) {
        event.machine = factory.machineAt(exit.at).value_or(Placement{});
        event.item = event.machine.item;
        if (event.item != noItem) ++delivered_[event.item];
      } else {
        event.item = claimDelivery(factory, exit.at);
        event.kind = event.item == noItem ? Event::Kind::Rejected : Event::Kind::Delivered;
      }
      events.add(std::move(event));
    }
  remember(ledger);
}

} // namespace rush
