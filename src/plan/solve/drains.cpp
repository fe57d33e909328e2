#include "plan/solve/fitting.h"

namespace rush::solve {
namespace {

constexpr std::size_t mostTilesForLoop = 400;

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

/// Leads a belt's end back onto one of these belts by the shortest way.
bool closeLoop(Fitting& fitting, const Hall& hall, Placement end, std::span<const TilePos> targets) {
  Grid<std::optional<Facing>> cameBy(hall.area(), std::nullopt);
  std::vector<TilePos> open{end.at};
  for (std::size_t next = 0; next < open.size() && next < mostTilesForLoop; ++next)
    for (Facing way : allFacings) {
      if (cameBy[open[next]] == opposite(way)) continue;
      const TilePos to = step(open[next], way);
      const Placement* there = fitting.layout.at(to);
      if (there == nullptr && hall.isOpenFloor(to) && !cameBy[to]) {
        cameBy.edit(to) = way;
        open.push_back(to);
      }
      if (there == nullptr || std::ranges::count(targets, to) == 0 || !takesFromBelt(*there, to, way))
        continue;
      for (TilePos at = open[next]; at != end.at; at = step(at, opposite(way))) {
        fitting.put({.at = at, .facing = way}, Fitting::helper);
        way = *cameBy[at];
      }
      end.facing = way;
      fitting.layout.put(end);
      return true;
    }
  return false;
}

/// Where arms pick from a mixed line that ends in nothing, what they leave goes round again, or into a bin.
void drainLine(Fitting& fitting, const Hall& hall, const Design& design, const Part& intake) {
  const auto isPicked = [&](TilePos at) {
    return std::ranges::any_of(design.parts, [&](const Part& part) {
      return part.isBelt() && part.machine.at == at && part.meets.kind == Need::Kind::Behind;
    });
  };
  std::vector<TilePos> beforeArms;
  bool picked = false;
  const Placement* belt = fitting.layout.at(intake.machine.at);
  for (std::size_t length = 0;; ++length) {
    if (!picked) beforeArms.push_back(belt->at);
    picked = picked || isPicked(belt->at);
    const TilePos ahead = step(belt->at, belt->facing);
    const Placement* next = fitting.layout.at(ahead);
    if (hall[ahead].ground == Ground::Outtake || length > design.parts.size()) return;
    if (next == nullptr || !takesFromBelt(*next, ahead, belt->facing)) break;
    if (!isBelt(next->kind) || fitting.users[ahead] == Fitting::helper) return;
    belt = next;
  }
  if (!picked || belt->fixed) return;
  const Placement end = *belt;
  const IntakePlan& plan = *hall.intakeAt(intake.machine.at);
  const auto getsBin = [&] {
    return addBin(fitting, hall, end.at, end.facing, intake.meets.count * std::ssize(plan.items));
  };
  // A loop fills up with what nobody takes, unless the supply ends.
  const bool binFirst = !plan.count;
  if (!(binFirst && getsBin()) && !closeLoop(fitting, hall, end, beforeArms) && !getsBin())
    fitting.addFlaw(end.at);
}

} // namespace

void addDrains(Fitting& fitting, const Hall& hall, const Design& design) {
  for (const Part& part : design.parts) {
    if (part.is(MachineKind::Splitter) && part.machine.item != noItem) drainSplitter(fitting, hall, part);
    if (part.role == Part::Role::Intake && hall.intakeAt(part.machine.at)->items.size() > 1)
      drainLine(fitting, hall, design, part);
  }
}

} // namespace rush::solve
