// How the front item of a link passes to the next link, a storage or an outtake.
#include "sim/belts/link.h"

#include "sim/machines/sink.h"

namespace rush::sim {

Sink* Link::Output::sink() const { return link() ? nullptr : static_cast<Sink*>(station); }

void Link::prefetchNeighbours() const {
  queue.prefetchFront();
  prefetchTaker();
  prefetchGiver();
  prefetchObject(outputs[0].station);
  if (feederCount > 0 || contested) prefetchJunctions();
  if (contested && outputs[0].station)
    prefetchLine(reinterpret_cast<const char*>(outputs[0].station) + 2 * cacheLine);
}

void Link::prefetchBeyond() const {
  if (const Link* next = outputs[0].link()) {
    next->queue.prefetchBack();
    next->prefetchTaker();
    if (next->feederCount > 1)
      for (const Link* rival : next->feeders) prefetchObject(rival);
  }
  if (outputCount > 1)
    for (const Output& output : outputs) prefetchObject(output.station);
  if (feederCount > 0 && queue.full())
    for (const Link* feeder : feeders) prefetchObject(feeder);
}

void Link::scheduleFront(Context& context) {
  if (outputCount > 0 && !queue.empty()) context.scheduler.wake(*this, queue.timePassing(0, queue.length()));
}

bool Link::tailClears(Tick now) const {
  return queue.empty() || queue.position(queue.size() - 1, now - 1) + queue.speed() > cellLength;
}

std::array<int, outputSlots> Link::slotsInTurn() const {
  if (outputCount == 1 && !chooses && outputs[0].station) return {0, -1, -1};
  std::array slots{-1, -1, -1};
  std::size_t count = 0;
  for (int asked = 0; asked < outputSlots; ++asked) {
    const int slot = (giveTurn + asked) % outputSlots;
    const bool passesFilter = filter == noItem || (slot == 0) == (queue.item(0) == filter);
    if (passesFilter && outputs[slot].station && (openSlots >> slot & 1) != 0) slots[count++] = slot;
  }
  for (std::size_t place = outputSlots - 1; chooses && place > 0; --place)
    if (place < count && slots[place] == prioritySlot) std::swap(slots[place], slots[place - 1]);
  return slots;
}

int Link::chooseSlot(Tick now) const {
  for (const int slot : slotsInTurn()) {
    if (slot < 0) break;
    const Link* next = outputs[slot].link();
    if (next ? !next->queue.full() && next->tailClears(now) : !outputs[slot].sink()->isFull()) return slot;
  }
  return -1;
}

std::pair<Link*, int> Link::chooseFeeder(Tick now) const {
  for (int side = takeTurn;; side = (side + 1) % 4) {
    Link* feeder = feeders[side];
    if (!feeder || !feeder->isReady(now)) continue;
    const int slot = feeder->chooseSlot(now);
    if (slot >= 0 && feeder->outputs[slot].link() == this) return {feeder, slot};
  }
}

[[gnu::flatten]] void Link::act(Context& context) {
  if (outputCount == 0 || queue.empty()) return;
  const Tick now = context.now();
  if (queue.overshoot(now) == 0) return scheduleFront(context);
  if (isDetained()) return;
  for (int slot = chooseSlot(now); slot >= 0; slot = chooseSlot(now)) {
    Link* next = outputs[slot].link();
    if (!next || next->feederCount == 1) return handOn(slot, context);
    const auto [feeder, feederSlot] = next->chooseFeeder(now);
    const Facing side = opposite(outputSide(feeder->facing, feederSlot));
    next->takeTurn = static_cast<std::uint8_t>(rightOf(side));
    feeder->handOn(feederSlot, context);
    if (feeder == this) return;
  }
  awaitRoom(context);
}

void Link::awaitRoom(Context& context) {
  waitsForRoom = true;
  for (const int slot : slotsInTurn()) {
    if (slot < 0) break;
    // A sink wakes its feeders when it has room again.
    if (!outputs[slot].link()) continue;
    const Link& next = *outputs[slot].link();
    if (!next.tailClears(context.now())) {
      const int lastStep = cellLength - next.queue.speed();
      context.scheduler.wake(*this, next.queue.timePassing(next.queue.size() - 1, lastStep) + 1);
    } else if (queue.full()) {
      context.gridlocked.push_back(this);
    }
  }
}

void Link::handOn(int slot, Context& context) {
  const Departure departure = depart(slot, context);
  if (outputs[slot].link())
    outputs[slot].link()->enter(departure, context);
  else
    outputs[slot].sink()->swallow(departure.item, departure.toward, context);
}

Link::Departure Link::depart(int slot, Context& context) {
  const Departure departure{queue.item(0), outputSide(facing, slot), queue.overshoot(context.now()),
                            queue.speed()};
  // An item that is filtered, or takes the priority side, uses up no turn.
  if (outputCount > 1 && departure.item != filter && slot != prioritySlot)
    giveTurn = (slot + 1) % outputSlots;
  removeItem(0, context);
  return departure;
}

void Link::enter(const Departure& arrival, Context& context) {
  const int speed = queue.speed();
  const int restOfStep = arrival.speed == speed
                             ? arrival.overshoot
                             : (arrival.overshoot * speed + arrival.speed - 1) / arrival.speed;
  // The belts stand at the last tick until all have acted, so the item goes in one step short.
  const Tick before = context.now() - 1;
  int position = restOfStep - speed;
  if (!queue.empty()) position = std::min(position, queue.position(queue.size() - 1, before) - cellLength);
  queue.insert(queue.size(), arrival.item, opposite(arrival.toward), position, before);
  announceNewItem(queue.size() - 1, context);
}

} // namespace rush::sim
