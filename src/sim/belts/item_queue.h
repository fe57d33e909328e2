#pragma once

#include "sim/geometry.h"
#include "sim/prefetch.h"
#include "sim/units.h"

namespace rush::sim {

/// The spacing of items. A tile is three cells, and items only ever come to rest at the end of a cell.
inline constexpr int cellLength = unitsPerTile / 3;

/// The items on one link, front first. Positions run from just above 0 to the length.
///
/// Nothing is moved on a tick. A position is a function of time: the least of where the item would be had it
/// run free, where it would be in the queue that last started up, and where it would be in a queue at the
/// end.
class ItemQueue {
public:
  ItemQueue() = default;
  ItemQueue(const ItemQueue&) = delete;
  ItemQueue& operator=(const ItemQueue&) = delete;
  ~ItemQueue() { freeRing(); }

  /// Once, while it is empty.
  void measure(int length, int speed);

  int length() const { return length_; }
  int speed() const { return speed_; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ * cellLength >= length_; }

  ItemId item(int index) const { return static_cast<ItemId>(at(index).item); }
  ItemId lastItem() const { return item(size_ - 1); }
  void transform(int index, ItemId item) { at(index).item = item; }
  /// The side from which it entered the link.
  Facing cameFrom(int index) const { return static_cast<Facing>(at(index).side); }

  int position(int index, Tick time) const {
    return static_cast<int>(std::min<std::int64_t>(origin(index) + travel(time), restingPlace(index)));
  }
  int restingPlace(int index) const { return length_ - index * cellLength; }
  /// The first time at which it is past that point, if the end of the link does not stop it.
  Tick timePassing(int index, int point) const {
    const std::int64_t ahead = point - origin(index);
    return ahead < 0 ? 0 : static_cast<Tick>(ahead / speed_) + 1;
  }
  /// How far past the end the front item's step on that tick would take it.
  int overshoot(Tick time) const {
    return static_cast<int>(std::clamp<std::int64_t>(origin(0) + travel(time) - length_, 0, speed_));
  }
  /// The number of items that are past that point.
  int countPast(int point, Tick time) const;

  /// Taking from a full queue also asks when its back will make room.
  void prefetchFront() const {
    if (!ring_) return;
    prefetchLine(&at(0));
    prefetchLine(&at(full() ? size_ - 1 : 1));
  }
  void prefetchBack() const {
    if (!ring_) return;
    prefetchLine(&at(size_ - 1));
    prefetchLine(&at(size_));
  }

  /// The position must be a cell's length from the items on both sides.
  void insert(int index, ItemId item, Facing from, int position, Tick time);
  void erase(int index, Tick time);

private:
  struct Entry {
    std::int64_t origin : 46; ///< its position at time 0, had it always run free
    std::uint64_t side : 2;
    std::uint64_t item : 16;
  };
  static constexpr std::int64_t unrestrained = std::int64_t{1} << 60;

  Entry& at(int index) const { return ring_[(head_ + index) & (capacity_ - 1)]; }
  std::int64_t travel(Tick time) const { return std::int64_t{speed_} * time; }
  std::int64_t origin(int index) const {
    const std::int64_t free = at(index).origin;
    return index < aheadOfQueue_ ? free : std::min(free, queueOrigin_ - index * cellLength);
  }
  /// Restates the first items as running free from where they are now.
  void pin(int count, Tick time);
  void grow();
  void freeRing();

  Entry* ring_ = nullptr;
  std::int64_t queueOrigin_ = unrestrained;
  int capacity_ = 0;
  int head_ = 0;
  int size_ = 0;
  int length_ = 0;
  std::int16_t speed_ = 1;
  /// Items in front of one that a machine took are no part of the queue that closes the gap.
  std::int16_t aheadOfQueue_ = 0;
};

} // namespace rush::sim
