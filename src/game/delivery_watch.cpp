#include "game/delivery_watch.h"

namespace rush {
namespace {
constexpr int watchedRange = 64;
constexpr std::size_t mostExits = 64;
} // namespace

std::int64_t DeliveryWatch::Exit::handledNow(const Factory& factory) const {
  return silo ? factory.readoutAt(at).handled : factory.doorReadoutAt(at).handled;
}

void DeliveryWatch::findExits(const Factory& factory) {
  const TileRect area = TileRect::around(middle_, watchedRange).clippedTo(factory.bounds());
  exits_.clear();
  area.forEach([&](TilePos at) {
    if (factory.groundAt(at) == Ground::Outtake) exits_.push_back({at});
  });
  std::stable_sort(exits_.begin(), exits_.end(), [&](const Exit& a, const Exit& b) {
    return tilesApart(a.at, middle_) < tilesApart(b.at, middle_);
  });
  exits_.resize(std::min(exits_.size(), mostExits));
  // Silos come first, so that no outtake claims their rocket.
  for (const Placement& machine : factory.machinesIn(area))
    if (machine.kind == MachineKind::Silo) exits_.insert(exits_.begin(), {machine.at, true});
  for (Exit& exit : exits_) exit.handled = exit.handledNow(factory);
}

void DeliveryWatch::prepare(const Factory& factory, TilePos characterTile) {
  if (factory.ticks() == expectedTick_ && factory.revision() == revision_ &&
      tilesApart(characterTile, middle_) < watchedRange / 4)
    return;
  middle_ = characterTile;
  revision_ = factory.revision();
  delivered_ = factory.ledger().delivered;
  rejected_ = factory.ledger().rejected;
  findExits(factory);
}

ItemId DeliveryWatch::claimDelivery(const Factory& factory, TilePos outtake) {
  const std::vector<ItemId>& accepts = factory.outtakeAt(outtake)->accepts;
  for (std::size_t item = 0; item < delivered_.size(); ++item) {
    const bool accepted = accepts.empty() || std::find(accepts.begin(), accepts.end(), item) != accepts.end();
    if (accepted && delivered_[item] < factory.ledger().delivered[item]) {
      ++delivered_[item];
      return static_cast<ItemId>(item);
    }
  }
  return noItem;
}

void DeliveryWatch::report(const Factory& factory, EventLog& events) {
  expectedTick_ = factory.ticks();
  const Ledger& ledger = factory.ledger();
  if (ledger.rejected == rejected_ && ledger.delivered == delivered_) return;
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
  delivered_ = ledger.delivered;
  rejected_ = ledger.rejected;
}

} // namespace rush
