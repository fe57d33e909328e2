#include "level/script.h"

#include <set>

namespace rush {

std::vector<ItemId> Script::itemsOf(Effect::Kind kind) const {
  std::set<ItemId> items;
  for (const When& when : events)
    for (const Effect& effect : when.effects)
      if (effect.kind == kind) items.insert(effect.items.begin(), effect.items.end());
  return {items.begin(), items.end()};
}

const Gate* Script::gateAt(TilePos at) const {
  const auto found =
      std::ranges::find_if(gates, [&](const Gate& gate) { return std::ranges::count(gate.tiles, at) > 0; });
  return found == gates.end() ? nullptr : &*found;
}

} // namespace rush
