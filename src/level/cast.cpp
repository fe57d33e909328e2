#include "level/cast.h"

#include "base/text.h"

namespace rush {

std::optional<std::size_t> CastList::find(std::string_view id) const {
  const auto found = std::ranges::find(people, caseFolded(id), &Person::id);
  return found == people.end() ? std::nullopt : std::optional<std::size_t>(found - people.begin());
}

} // namespace rush
