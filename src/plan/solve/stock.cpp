#include "plan/solve/fitting.h"

namespace rush::solve {
namespace {

using Kind = MachineKind;

bool isFresh(const Placement& machine, const Layout& before) {
  const Placement* there = before.at(machine.at);
  return there == nullptr || stockKind(there->kind) != stockKind(machine.kind);
}

/// The spare ones nearest to where the kind is wanted go first.
void makeUpShortage(Fitting& fitting, const Layout& before, Kind kind, int shortage) {
  std::vector<TilePos> spares;
  std::vector<TilePos> used;
  std::optional<TilePos> wanted;
  for (const Placement& machine : fitting.layout.machines()) {
    if (stockKind(machine.kind) != kind || !isMovable(machine)) continue;
    (fitting.isSpare(machine.at) ? spares : used).push_back(machine.at);
    if (fitting.isUsed(machine.at) && isFresh(machine, before)) wanted = machine.at;
  }
  std::ranges::stable_sort(spares, {}, [&](TilePos at) { return tilesApart(at, wanted.value_or(at)); });
  spares.resize(std::min<std::size_t>(spares.size(), shortage));
  for (const TilePos at : spares) fitting.layout.remove(at);
  fitting.lacking[kind] = shortage - static_cast<int>(spares.size());
  if (fitting.lacking[kind] > 0) fitting.troubles.insert(fitting.troubles.end(), used.begin(), used.end());
}

void chooseBelts(Fitting& fitting, const Hall& hall, const Layout& before, const Design& design) {
  Grid<std::int64_t> loads(hall.area(), 0);
  for (const Part& part : design.parts)
    if (part.isBelt()) loads.edit(part.machine.at) += part.meets.count;

  ByKind<int> left;
  for (const Kind kind : {Kind::Belt, Kind::FastBelt}) left[kind] = hall.owned(kind);
  std::vector<Placement> belts;
  for (Placement belt : fitting.layout.machines()) {
    if (!isBelt(belt.kind) || !isMovable(belt)) continue;
    if (!isFresh(belt, before)) --left[belt.kind = before.at(belt.at)->kind];
    belts.push_back(belt);
  }
  std::ranges::stable_sort(belts, std::greater(), [&](const Placement& belt) { return loads[belt.at]; });
  for (Placement& belt : belts) {
    const bool fresh = isFresh(belt, before);
    const bool hurries = design.fastBelts && loads[belt.at] > 0 && left[Kind::FastBelt] > 0;
    if (fresh || hurries) {
      if (!fresh) ++left[belt.kind];
      --left[belt.kind = hurries || left[Kind::Belt] <= 0 ? Kind::FastBelt : Kind::Belt];
    }
    fitting.layout.put(belt);
  }
}

void park(Fitting& fitting, const Hall& hall, Placement machine) {
  const TilePos from = machine.at;
  std::optional<TilePos> best;
  TileRect::around(from, 12).clippedTo(hall.area()).forEach([&](TilePos at) {
    machine.at = at;
    bool fits = machine.kind != Kind::Miner || hall[at].deposit != noItem;
    machine.forEachTile([&](TilePos tile) { fits = fits && fitting.isQuiet(hall, tile, tile); });
    if (fits && (!best || tilesApart(at, from) < tilesApart(*best, from))) best = at;
  });
  machine.at = best.value_or(from);
  if (best)
    fitting.layout.put(machine);
  else
    fitting.addFlaw(from);
}

} // namespace

void settleStock(Fitting& fitting, const Hall& hall, const Layout& before, const Design& design) {
  ByKind<int> counts = countMovable(fitting.layout);
  counts[Kind::Belt] += std::exchange(counts[Kind::FastBelt], 0);
  for (const Kind kind : allKinds)
    if (counts[kind] > hall.stock(kind))
      makeUpShortage(fitting, before, kind, counts[kind] - hall.stock(kind));
  if (hall.owned(Kind::FastBelt) > 0) chooseBelts(fitting, hall, before, design);

  counts = countMovable(fitting.layout);
  for (const Placement& machine : before.machines()) {
    const Placement* now = fitting.layout.at(machine.at);
    const bool stays = now != nullptr && stockKind(now->kind) == stockKind(machine.kind);
    if (!stays && isMovable(machine) && hall.racks(machine.kind).empty() &&
        counts[machine.kind]++ < hall.owned(machine.kind))
      park(fitting, hall, machine);
  }
}

} // namespace rush::solve
