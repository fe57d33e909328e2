#pragma once

#include <cstdint>

namespace rush {

using Tick = std::int32_t;
inline constexpr Tick ticksPerSecond = 60;
/// No time in a level or catalog may be longer, so that sums of times cannot overflow.
inline constexpr Tick longestTime = 24 * 60 * 60 * ticksPerSecond;
/// A factory's clock stops here, after a year.
inline constexpr Tick lastTick = 365 * longestTime;

/// Belt distances are whole numbers of these.
inline constexpr int unitsPerTile = 2400;

inline constexpr int smallestFloorSide = 5;
inline constexpr int largestFloorSide = 2048;

/// An index into the catalog's items.
using ItemId = std::uint16_t;
inline constexpr ItemId noItem = 0xffff;

struct ItemCount {
  ItemId item = noItem;
  std::int64_t count = 0;

  bool operator==(const ItemCount&) const = default;
};

} // namespace rush
