#include "plan/solve/fitting.h"

namespace rush::solve {
namespace {

constexpr Cost priceOfPylon = 100;
constexpr Cost worthOfMachine = 45;

/// Grows one network, each time by the chain of pylons that reaches most for least.
class Wiring {
public:
  Wiring(Fitting& fitting, const Hall& hall, Dice& dice, Stop& stop)
      : fitting_(fitting), hall_(hall), range_(hall.rates().pylonRange), dice_(dice), stop_(stop) {}

  void join(TilePos generator, std::vector<TilePos> others) {
    joined_ = {generator};
    waiting_ = std::move(others);
    while (!waiting_.empty() && extend()) {
    }
    for (const TilePos at : waiting_) fitting_.addFlaw(at);
  }

private:
  struct Visit {
    Cost cost = never;
    std::optional<TilePos> from;
  };

  Cost priceAt(TilePos at) {
    if (const Placement* there = fitting_.layout.at(at)) return there->kind == MachineKind::Pylon ? 1 : never;
    return hall_.isOpenFloor(at) ? priceOfPylon + dice_.below(priceOfPylon / 4) : never;
  }

  bool extend() {
    Grid<Visit> visits(hall_.area(), {});
    TileQueue open;
    const auto reachFrom = [&](TilePos middle, Cost spent, std::optional<TilePos> from) {
      TileRect::around(middle, range_).clippedTo(hall_.area()).forEach([&](TilePos at) {
        if (visits[at].cost < never) return;
        const Cost price = priceAt(at);
        if (price >= never) return;
        visits.edit(at) = {spent + price, from};
        open.push(spent + price, at);
      });
    };
    for (const TilePos at : joined_) reachFrom(at, 0, std::nullopt);

    std::optional<TilePos> best;
    Cost least = never;
    Cost limit = never;
    while (!open.empty() && !stop_) {
      const auto [cost, at] = open.pop();
      if (cost > limit) break;
      const auto reached = static_cast<Cost>(std::ranges::count_if(
          waiting_, [&, at = at](TilePos other) { return tilesApart(at, other) <= range_; }));
      if (reached > 0) limit = std::min(limit, cost + priceOfPylon / 2);
      if (reached > 0 && cost - reached * worthOfMachine < least) {
        least = cost - reached * worthOfMachine;
        best = at;
      }
      reachFrom(at, cost, at);
    }
    for (std::optional<TilePos> at = best; at; at = visits[*at].from) addPylon(*at);
    return best.has_value();
  }

  void addPylon(TilePos at) {
    const Placement* there = fitting_.layout.at(at);
    fitting_.put(there != nullptr ? *there : Placement{MachineKind::Pylon, at}, Fitting::helper);
    joined_.push_back(at);
    // A machine between two pylons joins them.
    const auto reached = std::stable_partition(waiting_.begin(), waiting_.end(),
                                               [&](TilePos other) { return tilesApart(at, other) > range_; });
    joined_.insert(joined_.end(), reached, waiting_.end());
    waiting_.erase(reached, waiting_.end());
  }

  Fitting& fitting_;
  const Hall& hall_;
  int range_;
  Dice& dice_;
  Stop& stop_;
  std::vector<TilePos> joined_;
  std::vector<TilePos> waiting_;
};

} // namespace

void addPylons(Fitting& fitting, const Hall& hall, const Design& design, Dice& dice, Stop& stop) {
  std::optional<TilePos> generator;
  std::vector<TilePos> others;
  for (const Part& part : design.parts) {
    if (part.is(MachineKind::Generator) && !generator)
      generator = part.machine.at;
    else if (part.is(MachineKind::Generator) || drawsPower(part.machine.kind))
      others.push_back(part.machine.at);
  }
  if (generator) Wiring(fitting, hall, dice, stop).join(*generator, std::move(others));
}

} // namespace rush::solve
