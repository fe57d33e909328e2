#include "level/cast.h"

#include "base/text.h"

namespace rush {

std::optional<std::size_t> CastList::find(std::string_view id) const {
  const auto found = std::ranges::find(people, caseFolded(id), &Person::id);
  return found == people.end() ? std::nullopt : std::optional<std::size_t>(found - people.begin());
}

std::optional<TilePos> outtakeFor(const std::vector<ItemCount>& items, const FloorPlan& floor) {
  for (const OuttakePlan& door : floor.outtakes)
    if (door.accepts.empty() || std::ranges::any_of(items, [&](const ItemCount& line) {
          return std::ranges::count(door.accepts, line.item) > 0;
        }))
      return door.at;
  return floor.outtakes.empty() ? std::nullopt : std::optional(floor.outtakes.front().at);
}

} // namespace rush
