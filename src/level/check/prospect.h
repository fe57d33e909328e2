#pragma once

#include "level/level.h"

#include <limits>

namespace rush {

/// A stretch of time in which an intake may give by one plan.
struct IntakeSpell {
  static constexpr std::int64_t forever = std::numeric_limits<std::int64_t>::max();

  IntakePlan plan;
  std::int64_t from = 0;
  std::int64_t until = forever;
  const Effect* endedBy = nullptr;
};

/// The best that a level can come to, once its events are counted in. Every figure errs high.
struct Prospect {
  /// `fires` says of each event whether it may.
  Prospect(const Level& level, const std::vector<bool>& fires);

  /// The same, if no event ever ended a supply.
  Prospect unbroken() const;

  std::vector<IntakeSpell> spells;
  std::vector<Rack> racks;     ///< with all that is brought to them
  std::vector<TilePos> opened; ///< the doors and gate tiles that an event opens, sorted
  std::int64_t addedTime = 0;  ///< by tickets

  bool opens(TilePos at) const { return std::binary_search(opened.begin(), opened.end(), at); }
};

/// How often at most an event fires in the level's shift.
std::int64_t mostFirings(const When& when, const Level& level);

} // namespace rush
