#include "sim/belts/item_queue.h"

#include "sim/event_memory.h"

namespace rush::sim {

void ItemQueue::measure(int length, int speed) {
  length_ = length;
  speed_ = static_cast<std::int16_t>(speed);
}

int ItemQueue::countPast(int point, Tick time) const {
  int least = 0;
  for (int most = std::min(size_, (length_ - point) / cellLength + 1); least < most;) {
    const int middle = (least + most) / 2;
    if (position(middle, time) > point)
      least = middle + 1;
    else
      most = middle;
  }
  return least;
}

void ItemQueue::insert(int index, ItemId item, Facing from, int position, Tick time) {
  if (index <= aheadOfQueue_) {
    pin(size_, time);
    queueOrigin_ = unrestrained;
    aheadOfQueue_ = 0;
  }
  if (size_ == capacity_) grow();
  for (int behind = size_++; behind > index; --behind) at(behind) = at(behind - 1);
  at(index) = {position - travel(time), static_cast<std::uint64_t>(from), item};
}

void ItemQueue::erase(int index, Tick time) {
  if (index == size_ - 1) {
    aheadOfQueue_ = static_cast<std::int16_t>(std::min<int>(aheadOfQueue_, --size_));
    return;
  }
  pin(std::max<int>(index, aheadOfQueue_), time);
  aheadOfQueue_ = static_cast<std::int16_t>(std::max(index, aheadOfQueue_ - 1));
  queueOrigin_ = std::min(queueOrigin_, length_ - travel(time)) - cellLength;
  for (int ahead = index; ahead > 0; --ahead) at(ahead) = at(ahead - 1);
  head_ = (head_ + 1) & (capacity_ - 1);
  --size_;
}

void ItemQueue::pin(int count, Tick time) {
  for (int index = 0; index < count; ++index) at(index).origin = position(index, time) - travel(time);
}

void ItemQueue::freeRing() {
  if (ring_) eventMemory().deallocate(ring_, capacity_ * sizeof(Entry), alignof(Entry));
}

void ItemQueue::grow() {
  const int capacity = std::max(4, capacity_ * 2);
  auto* ring = static_cast<Entry*>(eventMemory().allocate(capacity * sizeof(Entry), alignof(Entry)));
  for (int index = 0; index < size_; ++index) ring[index] = at(index);
  freeRing();
  ring_ = ring;
  capacity_ = capacity;
  head_ = 0;
}

} // namespace rush::sim
