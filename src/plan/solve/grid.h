#pragma once

#include "sim/geometry.h"

#include <queue>
#include <utility>
#include <vector>

namespace rush::solve {

/// In ticks, or in what the search holds to be as bad as a tick.
using Cost = std::int32_t;
/// A dozen of these add up without overflow.
inline constexpr Cost never = 1 << 27;

inline Cost capped(std::int64_t cost) { return static_cast<Cost>(std::min<std::int64_t>(cost, never)); }

inline std::int64_t tilesIn(TileRect area) {
  return std::int64_t{area.last.x - area.first.x + 1} * (area.last.y - area.first.y + 1);
}

/// A value for each tile of an area. Any tile outside reads as the value that all began with.
template <class T>
class Grid {
public:
  Grid() = default;
  Grid(TileRect area, T blank)
      : first_(area.first), width_(area.last.x - area.first.x + 1), height_(area.last.y - area.first.y + 1),
        blank_(blank), cells_(std::size_t{width_} * height_, blank) {}

  bool empty() const { return cells_.empty(); }
  bool contains(TilePos at) const {
    return static_cast<unsigned>(at.x - first_.x) < width_ &&
           static_cast<unsigned>(at.y - first_.y) < height_;
  }
  const T& operator[](TilePos at) const { return contains(at) ? cells_[indexOf(at)] : blank_; }
  /// Of a tile inside.
  T& edit(TilePos at) { return cells_[indexOf(at)]; }

private:
  std::size_t indexOf(TilePos at) const { return (at.y - first_.y) * width_ + (at.x - first_.x); }

  TilePos first_;
  unsigned width_ = 0;
  unsigned height_ = 0;
  T blank_{};
  std::vector<T> cells_;
};

/// Gives the cheapest tile first. No two entries tie, so every standard library gives the same sequence.
class TileQueue {
public:
  bool empty() const { return keys_.empty(); }
  void push(Cost cost, TilePos at) { keys_.push(std::int64_t{cost} << 32 | at.y << 16 | at.x); }
  std::pair<Cost, TilePos> pop() {
    const std::int64_t key = keys_.top();
    keys_.pop();
    return {static_cast<Cost>(key >> 32),
            {static_cast<int>(key & 0xffff), static_cast<int>(key >> 16 & 0xffff)}};
  }

private:
  std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> keys_;
};

} // namespace rush::solve
