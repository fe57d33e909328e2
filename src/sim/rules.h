#pragma once

#include <cstdint>

namespace rush {

/// An edition of the factory's rules. Older ones stay, so that a replay plays as it did. Catalogs and saves
/// hold these numbers.
enum class Rules : std::uint8_t {
  First = 1,
  /// Splitters give to more than belts, arms take turns and take kinds in turn, and scrap what is of no use.
  Fair,
};
inline constexpr Rules newestRules = Rules::Fair;

} // namespace rush
