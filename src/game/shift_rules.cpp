#include "game/shift_rules.h"

#include "level/level.h"

namespace rush {

ShiftRules ShiftRules::of(const Level& level, bool relaxed) {
  if (level.isSandbox()) return {.unlimitedStock = true, .instant = true, .rebuildable = true};
  return {.ends = true, .deadline = !relaxed, .medals = !relaxed, .earnings = level.rushHour.has_value()};
}

} // namespace rush
