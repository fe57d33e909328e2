#include "plan/solve/design.h"

#include "plan/solve/cookbook.h"

namespace rush::solve {

std::vector<std::vector<int>> Design::suppliers() const {
  std::vector<std::vector<int>> lists(parts.size());
  for (int index = 0; index < std::ssize(parts); ++index)
    if (parts[index].consumer != noPart) lists[parts[index].consumer].push_back(index);
  return lists;
}

void Design::tidy() {
  const std::vector<std::vector<int>> lists = suppliers();
  std::vector<int> open;
  for (int index = static_cast<int>(parts.size()); index-- > 0;)
    if (parts[index].isRoot()) open.push_back(index);

  std::vector<Part> sorted;
  std::vector<int> moved(parts.size(), noPart);
  while (!open.empty()) {
    const int index = open.back();
    open.pop_back();
    moved[index] = static_cast<int>(sorted.size());
    Part& part = sorted.emplace_back(parts[index]);
    if (part.consumer != noPart) part.consumer = moved[part.consumer];
    for (const int supplier : lists[index]) {
      Need& need = parts[supplier].meets;
      const auto sharers = std::ranges::count_if(
          lists[index], [&](int other) { return parts[other].meets.slot == need.slot; });
      const std::int64_t all = part.recipe != nullptr
                                   ? ingredientsFor(*part.recipe, need.slot, part.meets.count)
                                   : part.meets.count;
      need.count = (all + sharers - 1) / sharers;
      open.push_back(supplier);
    }
  }
  parts = std::move(sorted);
  std::erase_if(holes,
                [&](const Hole& hole) { return hole.consumer != noPart && moved[hole.consumer] == noPart; });
  for (Hole& hole : holes)
    if (hole.consumer != noPart) hole.consumer = moved[hole.consumer];
}

void Design::remove(const std::vector<bool>& gone) {
  std::vector<Part> kept;
  std::vector<int> moved(parts.size(), noPart);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Part& part = parts[index];
    if (gone[index]) {
      if (part.isRoot() || part.consumer != noPart) holes.push_back({part.meets, part.consumer});
      continue;
    }
    moved[index] = static_cast<int>(kept.size());
    kept.push_back(part);
  }
  parts = std::move(kept);
  std::erase_if(holes, [&](const Hole& hole) { return hole.consumer != noPart && gone[hole.consumer]; });
  for (Hole& hole : holes)
    if (hole.consumer != noPart) hole.consumer = moved[hole.consumer];
  for (Part& part : parts)
    if (part.consumer != noPart) part.consumer = moved[part.consumer];
}

} // namespace rush::solve
