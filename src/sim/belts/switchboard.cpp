#include "sim/belts/switchboard.h"

namespace rush::sim {

void Switchboard::add(Link& link, ItemId item, Way way, const OrderBook& orders) {
  Watch& watch = watches_.try_emplace(item, Watch{orders.wants(item)}).first->second;
  watch.followers[link.index] = {&link, way};
  link.followed = item;
  link.openSlots = openSlotsOf(way, watch.wanted);
}

void Switchboard::remove(const Link& link) {
  const auto watch = watches_.find(link.followed);
  if (watch == watches_.end()) return;
  watch->second.followers.erase(link.index);
  if (watch->second.followers.empty()) watches_.erase(watch);
}

void Switchboard::followOrders(Context& context) {
  for (auto& [item, watch] : watches_) {
    if (context.orders.wants(item) == watch.wanted) continue;
    watch.wanted = !watch.wanted;
    for (const auto& [index, follower] : watch.followers) {
      follower.link->openSlots = openSlotsOf(follower.way, watch.wanted);
      context.scheduler.wake(*follower.link);
    }
  }
}

} // namespace rush::sim
