#include "sim/machines/crafter.h"
#include "sim/machines/machines.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

/// Also the silo, which launches what it makes.
class Assembler final : public Crafter {
public:
  Assembler(const Placement& placement, const Catalog& catalog) : Crafter(placement) {
    lookUpRecipe(catalog);
  }

  void adjust(const Placement& changed, Context& context) override {
    if (changed.item == setting()) return;
    for (const ItemCount& held : contents()) context.ledger.scrapped += held.count;
    abandonJob();
    Crafter::adjust(changed, context);
    lookUpRecipe(context.catalog);
  }

  [[gnu::flatten]] void act(Context& context) override {
    if (job()) {
      if (!finishJob(context)) return;
      int* held = held_.data();
      for (const ItemCount& need : recipe_->needs) *held++ -= static_cast<int>(need.count);
      if (isSilo())
        launch(context);
      else
        products_ += recipe_->count;
      wakeGivers(context);
      wakeTakers(context);
    }
    if (canStart()) startJob(*recipe_, context);
  }
  void prefetchNeighbours() const override {
    prefetchTaker();
    prefetchGiver();
  }

  bool takesFromArms() const override { return true; }
  bool wants(ItemId item) const override { return binWithRoomFor(item) >= 0; }
  bool hasUseFor(ItemId item) const override {
    return !recipe_ || std::ranges::count(recipe_->needs, item, &ItemCount::item) > 0;
  }
  bool receive(ItemId item, Context& context) override {
    const int bin = binWithRoomFor(item);
    if (bin < 0) return false;
    ++held_[bin];
    startIfReady(context);
    return true;
  }

  bool givesToArms() const override { return !isSilo(); }
  ItemId offer(const Wish& wish, Tick /*beltTime*/) const override {
    return products_ > 0 && wish.allows(setting()) ? setting() : noItem;
  }
  void release(ItemId /*item*/, Context& context) override {
    --products_;
    startIfReady(context);
  }

  std::vector<ItemCount> contents() const override {
    std::vector<ItemCount> held;
    for (std::size_t bin = 0; bin < needs().size(); ++bin)
      if (held_[bin] > 0) held.push_back({needs()[bin].item, held_[bin]});
    if (products_ > 0) held.push_back({setting(), products_});
    return held;
  }

private:
  bool isSilo() const { return kind() == MachineKind::Silo; }
  std::span<const ItemCount> needs() const { return recipe_ ? recipe_->needs : std::span<const ItemCount>{}; }

  void lookUpRecipe(const Catalog& catalog) {
    recipe_ = catalog.findRecipe(kind(), setting());
    batches_ = catalog.rates().assemblerBatches;
    held_ = {};
    products_ = 0;
  }

  /// -1 if there is none.
  int binWithRoomFor(ItemId item) const {
    int bin = 0;
    for (const ItemCount& need : needs()) {
      if (need.item == item) return held_[bin] < need.count * batches_ ? bin : -1;
      ++bin;
    }
    return -1;
  }
  ItemId lacking() const {
    const int* held = held_.data();
    for (const ItemCount& need : recipe_->needs)
      if (*held++ < need.count) return need.item;
    return noItem;
  }
  bool hasRoomForBatch() const { return products_ <= (batches_ - 1) * recipe_->count; }
  bool canStart() const {
    return !job() && recipe_ && hasPower() && lacking() == noItem && hasRoomForBatch();
  }

  /// After an arm's visit. Only a change of power, later in the tick, could still stop it from starting.
  void startIfReady(Context& context) {
    if (!canStart()) return;
    if (network())
      context.scheduler.wake(*this);
    else
      startJob(*recipe_, context);
  }

  void launch(Context& context) const {
    for (int made = 0; made < recipe_->count; ++made)
      context.orders.ship(recipe_->makes, at(), true, context.ledger);
  }

  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    if (products_ > 0) readout.holding = setting();
    if (!recipe_ && !isHalted())
      readout.status = {Activity::NeedsSetup, Reason::NoProductSet};
    else if (reportJob(readout, context, tickFraction))
      return;
    else if (!hasRoomForBatch())
      readout.status = {Activity::Blocked, Reason::OutputBlocked, setting()};
    else
      readout.status = {Activity::Starved, Reason::WaitingForItem, lacking()};
  }

  void describeMemory(StateArchive& state) override {
    if (!recipe_) return;
    for (std::size_t bin = 0; bin < needs().size(); ++bin)
      state.archive.number(held_[bin], 0, static_cast<int>(needs()[bin].count) * batches_);
    int products = products_;
    state.archive.number(products, 0, batches_ * recipe_->count);
    products_ = products;
    describeJob(state, kind());
    state.archive.require(!job() || (job() == recipe_ && lacking() == noItem && hasRoomForBatch()),
                          "an assembler works without ingredients");
  }

  const Recipe* recipe_ = nullptr;
  // In one word, so that the first bin is still in the two cache lines that an event loads.
  int products_ : 24 = 0;
  int batches_ : 8 = 0;
  /// Of each of the recipe's needs. A job's ingredients stay here until it is done.
  std::array<int, mostIngredients> held_{};
};

} // namespace

std::unique_ptr<Machine> makeAssembler(const Placement& placement, const Catalog& catalog) {
  return std::make_unique<Assembler>(placement, catalog);
}

} // namespace rush::sim
