// How machines take items off a link and put them on.
#include "sim/belts/link.h"

#include "sim/machine.h"

namespace rush::sim {

Link* Link::pastMiddle(Tick beltTime) const {
  if (!endsAtMiddle) return nullptr;
  Link* rest = outputs[0].link();
  const ItemQueue& items = rest->queue;
  return !items.empty() && items.position(items.size() - 1, beltTime) <= cellLength ? rest : nullptr;
}

Link::Takeable Link::takeable(Tick beltTime) const {
  Takeable found;
  if (const Link* rest = pastMiddle(beltTime)) found.items[found.count++] = rest->queue.lastItem();
  for (int index = frontInWork ? 1 : 0; isOnLastTile(index, beltTime); ++index)
    found.items[found.count++] = queue.item(index);
  return found;
}

[[gnu::flatten]] ItemId Link::offer(const Wish& wish, Tick beltTime) const {
  // The same items as takeable(), but an arm mostly wants the first.
  if (const Link* rest = pastMiddle(beltTime); rest && wish.allows(rest->queue.lastItem()))
    return rest->queue.lastItem();
  for (int index = frontInWork ? 1 : 0; isOnLastTile(index, beltTime); ++index)
    if (wish.allows(queue.item(index))) return queue.item(index);
  return noItem;
}

[[gnu::flatten]] void Link::release(ItemId item, Context& context) {
  Link* rest = pastMiddle(context.scheduler.beltTime());
  if (rest && rest->queue.lastItem() == item) {
    rest->removeItem(rest->queue.size() - 1, context);
    return;
  }
  int index = frontInWork ? 1 : 0;
  while (queue.item(index) != item) ++index;
  removeItem(index, context);
}

Tick Link::nextOffer(Tick beltTime) const {
  const int start = lastTileStart();
  for (int index = 0; index < queue.size() && queue.restingPlace(index) > start; ++index)
    if (queue.position(index, beltTime) <= start) return queue.timePassing(index, start);
  return never;
}

std::optional<Link::Gap> Link::findGap(Tick beltTime) const {
  if (queue.full()) return std::nullopt;
  const int index = queue.size();
  const int tail = index == 0 ? unitsPerTile : queue.position(index - 1, beltTime);
  // With a last item that has only just come in, there may be room ahead of it.
  if (tail <= cellLength && (index == 1 || queue.position(index - 2, beltTime) >= tail + 2 * cellLength)) {
    const int ahead = index == 1 ? unitsPerTile : queue.position(index - 2, beltTime);
    return Gap{index - 1, std::min(tileMiddle, ahead - cellLength)};
  }
  const int position = std::min(tileMiddle, tail - cellLength);
  if (position < tileStart) return std::nullopt;
  if (feederCount == 0) return Gap{index, position};
  // An item that is about to come in, and can go nowhere else, is owed its distance too.
  for (const Link* feeder : feeders) {
    if (!feeder || feeder->outputCount > 1 || feeder->queue.empty()) continue;
    if (feeder->queue.position(0, beltTime) - feeder->queue.length() > position - cellLength)
      return std::nullopt;
  }
  return Gap{index, position};
}

[[gnu::flatten]] bool Link::receive(ItemId item, Context& context) {
  const Tick beltTime = context.scheduler.beltTime();
  const auto gap = findGap(beltTime);
  if (!gap) return false;
  queue.insert(gap->index, item, Facing::North, gap->position, beltTime);
  announceNewItem(gap->index, context);
  return true;
}

Tick Link::nextRoom(Tick beltTime) const {
  if (queue.full()) return never;
  if (queue.empty()) return beltTime + 1;
  return std::max(queue.timePassing(queue.size() - 1, tileStart + cellLength - 1), beltTime + 1);
}

bool Link::isCrowded() const {
  const bool oneTile = first == last;
  return Station::isCrowded() || (oneTile && takers_ && givers_) || (givers_ && feederCount > 0) ||
         (takers_ && !endsAtMiddle && outputCount > 0);
}

bool Link::isDetained() const {
  if (!endsAtMiddle) return false;
  for (Port* port = takers_; port; port = port->next())
    if (port->owner().detains(queue.item(0))) return true;
  return false;
}

void Link::removeItem(int index, Context& context) {
  const Tick beltTime = context.scheduler.beltTime();
  const bool wasFull = queue.full();
  const bool nearStart = queue.size() - index <= 3;
  queue.erase(index, beltTime);
  meter.count(context.now());
  if (index == 0) {
    waitsForRoom = false;
    if (endsAtMiddle)
      for (Port* port = takers_; port; port = port->next()) port->owner().forgetItem();
    scheduleFront(context);
  }
  wakeTakers(context);
  // Otherwise those who wait for room have timers, which still hold.
  if (!wasFull && !nearStart) return;
  if (givers_) wakeGivers(context, nearStart ? 0 : nextRoom(beltTime - 1));
  if (feederCount == 0) return;
  for (Link* feeder : feeders)
    if (feeder && feeder->waitsForRoom) context.scheduler.wake(*feeder);
}

void Link::announceNewItem(int index, Context& context) {
  if (index == 0) scheduleFront(context);
  if (index < 3) wakeTakers(context);
}

} // namespace rush::sim
