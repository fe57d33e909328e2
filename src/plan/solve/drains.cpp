#include "plan/solve/fitting.h"

namespace rush::solve {
namespace {

int beltsLeft(const Fitting& fitting, const Hall& hall) {
  const ByKind<int> counts = countMovable(fitting.layout);
  return hall.stock(MachineKind::Belt) - counts[MachineKind::Belt] - counts[MachineKind::FastBelt];
}

/// A storage, or else a stretch of belt that leads nowhere.
bool addBin(Fitting& fitting, const Hall& hall, TilePos from, Facing way, std::int64_t items) {
  TilePos at = step(from, way);
  if (!hall.isOpenFloor(at) || fitting.layout.at(at) != nullptr) return false;
  if (countMovable(fitting.layout)[MachineKind::Storage] < hall.stock(MachineKind::Storage) &&
      fitting.isQuiet(hall, at, from)) {
    fitting.put({MachineKind::Storage, at}, Fitting::helper);
    return true;
  }
  const std::int64_t length = std::min<std::int64_t>(beltsLeft(fitting, hall), items / 2 + 2);
  for (std::int64_t laid = 0; laid < length; ++laid, at = step(at, way)) {
    const std::array ways{way, leftOf(way), rightOf(way)};
    const auto* onward =
        std::ranges::find_if(ways, [&](Facing next) { return fitting.isQuiet(hall, step(at, next), at); });
    if (onward == ways.end()) return laid > 0;
    way = *onward;
    fitting.put({.at = at, .facing = way}, Fitting::helper);
  }
  return length > 0;
}

void drainSplitter(Fitting& fitting, const Hall& hall, const Part& part) {
  const Placement& splitter = part.machine;
  const std::array sides{leftOf(splitter.facing), rightOf(splitter.facing)};
  const auto drains = [&](Facing side) {
    const Placement* beside = fitting.layout.at(step(splitter.at, side));
    return beside != nullptr && pushes(splitter, splitter.at, side, *beside);
  };
  const auto getsBin = [&](Facing side) {
    return addBin(fitting, hall, splitter.at, side, part.meets.count);
  };
  if (std::ranges::none_of(sides, drains) && std::ranges::none_of(sides, getsBin))
    fitting.addFlaw(splitter.at);
}

} // namespace

void addDrains(Fitting& fitting, const Hall& hall, const Design& design) {
  for (const Part& part : design.parts)
    if (part.is(MachineKind::Splitter) && part.machine.item != noItem) drainSplitter(fitting, hall, part);
}

} // namespace rush::solve
