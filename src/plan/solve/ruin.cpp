#include "plan/solve/ruin.h"

namespace rush::solve {
namespace {

constexpr std::size_t mostSuppliers = 6;

int chooseFocus(const Design& design, std::span<const TilePos> troubles, Dice& dice) {
  if (!design.holes.empty() && !dice.oneIn(4))
    if (const int consumer = dice.pick(design.holes).consumer; consumer != noPart) return consumer;
  const int any = dice.below(design.parts.size());
  if (troubles.empty() || dice.oneIn(4)) return any;
  const TilePos at = dice.pick(troubles);
  const auto distance = [&](const Part& part) { return tilesApart(part.machine.at, at); };
  return static_cast<int>(std::ranges::min_element(design.parts, {}, distance) - design.parts.begin());
}

/// All within so many parts of the focus, along the lines.
std::vector<bool> alongLines(const Design& design, int focus, int reach) {
  std::vector<int> left(design.parts.size(), -1);
  for (int index = focus; index != noPart && reach >= 0; index = design.parts[index].consumer)
    left[index] = reach--;
  std::vector<bool> gone(left.size());
  for (std::size_t index = 0; index < left.size(); ++index) {
    if (const int consumer = design.parts[index].consumer; consumer != noPart)
      left[index] = std::max(left[index], left[consumer] - 1);
    gone[index] = left[index] >= 0;
  }
  return gone;
}

std::vector<bool> around(const Design& design, TilePos middle, int radius) {
  std::vector<bool> gone;
  for (const Part& part : design.parts) gone.push_back(tilesApart(part.machine.at, middle) <= radius);
  return gone;
}

void addSuppliers(const Design& design, std::vector<bool>& gone) {
  for (std::size_t index = 0; index < gone.size(); ++index)
    if (const int consumer = design.parts[index].consumer; consumer != noPart && gone[consumer])
      gone[index] = true;
}

std::vector<bool> withSuppliers(const Design& design, int part) {
  std::vector<bool> gone(design.parts.size());
  gone[part] = true;
  addSuppliers(design, gone);
  return gone;
}

std::size_t countRivals(const Design& design, const Part& part) {
  return std::ranges::count_if(design.parts, [&](const Part& other) {
    return other.consumer == part.consumer && other.meets.slot == part.meets.slot &&
           other.meets.kind == part.meets.kind;
  });
}

bool mayHaveRivals(const Part& part) {
  return part.meets.kind == Need::Kind::Into || part.meets.kind == Need::Kind::Fuel;
}

bool addRival(Design& design, const Part& part) {
  if (!mayHaveRivals(part) || countRivals(design, part) >= mostSuppliers) return false;
  design.holes.push_back({part.meets, part.consumer});
  return true;
}

bool dropRival(Design& design, Dice& dice) {
  std::vector<int> spare;
  for (int index = 0; index < std::ssize(design.parts); ++index)
    if (mayHaveRivals(design.parts[index]) && countRivals(design, design.parts[index]) > 1)
      spare.push_back(index);
  if (spare.empty()) return false;
  design.remove(withSuppliers(design, dice.pick(spare)));
  design.holes.pop_back();
  design.tidy();
  return true;
}

} // namespace

void tearOut(Design& design, std::vector<bool> gone) {
  for (std::size_t index = gone.size(); index-- > 0;)
    if (const int consumer = design.parts[index].consumer;
        gone[index] && consumer != noPart && design.parts[consumer].isLineRobot())
      gone[consumer] = true;
  // Only a belt makes a loose end.
  for (std::size_t index = 0; index < gone.size(); ++index)
    if (const Part& part = design.parts[index];
        part.consumer != noPart && gone[part.consumer] && !part.isBelt() && !part.isLineRobot())
      gone[index] = true;
  design.remove(gone);
}

void ruin(Design& design, std::span<const TilePos> troubles, Dice& dice) {
  if (design.parts.empty()) return;
  if (dice.oneIn(16)) design.fastBelts = !design.fastBelts;
  const int focus = chooseFocus(design, troubles, dice);
  const bool sound = design.holes.empty() && troubles.empty();
  if (sound && dice.oneIn(8) && addRival(design, design.parts[focus])) {
    // The line that is there may have left no place to branch from.
    if (dice.oneIn(2)) tearOut(design, withSuppliers(design, focus));
    return;
  }
  if (dice.oneIn(10) && dropRival(design, dice)) return;

  std::vector<bool> gone = dice.oneIn(2) ? around(design, design.parts[focus].machine.at, dice.between(1, 4))
                                         : alongLines(design, focus, dice.between(1, dice.oneIn(3) ? 24 : 8));
  if (dice.oneIn(4)) addSuppliers(design, gone);
  tearOut(design, std::move(gone));
}

} // namespace rush::solve
