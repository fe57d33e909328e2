#include "sim/machines/machines.h"
#include "sim/power.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

class Generator final : public PowerUser {
public:
  Generator(const Placement& placement, const Catalog& catalog)
      : PowerUser(Phase::Generators, placement), catalog_(catalog) {}

  int supply() const override { return burning_ == noItem ? 0 : catalog_.rates().generatorPower; }

  void act(Context& context) override {
    if (!hasReached(burnsUntil_, context)) return;
    const int supplyBefore = supply();
    burning_ = noItem;
    if (!fuel_.empty()) light(context);
    if (!network() || supply() == supplyBefore) return;
    network()->supply += supply() - supplyBefore;
    network()->rebalance(context);
  }

  bool takesFromArms() const override { return true; }
  bool wants(ItemId item) const override {
    return hasUseFor(item) && std::ssize(fuel_) < catalog_.rates().generatorFuelItems;
  }
  bool hasUseFor(ItemId item) const override { return catalog_.item(item).fuel > 0; }
  bool receive(ItemId item, Context& context) override {
    if (!wants(item)) return false;
    fuel_.push_back(item);
    context.scheduler.wake(*this, burnsUntil_);
    return true;
  }

  std::vector<ItemCount> contents() const override {
    std::vector<ItemCount> held;
    for (const ItemId item : fuel_) {
      if (held.empty() || held.back().item != item) held.push_back({item, 0});
      ++held.back().count;
    }
    return held;
  }

private:
  void light(Context& context) {
    burning_ = fuel_.front();
    fuel_.erase(fuel_.begin());
    ++context.ledger.consumed[burning_];
    meter_.count(context.now());
    burnsUntil_ = context.now() + catalog_.item(burning_).fuel;
    context.scheduler.wake(*this, burnsUntil_);
    wakeGivers(context);
  }

  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    readout.status = {Activity::Starved, Reason::NoFuel, catalog_.findItem("coal")};
    if (burning_ == noItem) return;
    readout.status = {Activity::Working, Reason::Burning, burning_};
    readout.progress = progressToward(burnsUntil_, catalog_.item(burning_).fuel, context, tickFraction);
    if (network()) readout.powerShare = static_cast<float>(network()->share) / fullPower;
  }

  void describeMemory(StateArchive& state) override {
    const auto requireFuel = [&](ItemId item) {
      state.archive.require(item == noItem || catalog_.item(item).fuel > 0,
                            "a generator holds what does not burn");
    };
    state.deadline(burnsUntil_);
    state.itemOrNone(burning_);
    requireFuel(burning_);
    state.archive.list(fuel_, [&](ItemId& item) {
      state.item(item);
      requireFuel(item);
    });
  }

  const Catalog& catalog_;
  std::vector<ItemId> fuel_; ///< oldest first
  Tick burnsUntil_ = 0;
  ItemId burning_ = noItem;
};

} // namespace

std::unique_ptr<Machine> makeGenerator(const Placement& placement, const Catalog& catalog) {
  return std::make_unique<Generator>(placement, catalog);
}

} // namespace rush::sim
