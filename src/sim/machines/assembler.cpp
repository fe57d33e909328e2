#include "sim/machines/crafter.h"
#include "sim/machines/machines.h"
#include "sim/state_archive.h"

namespace rush {
namespace {

/// Also the silo, which launches what it makes.
class Assembler final : public Crafter {
public:
  Assembler(const Placement& placement, const Catalog& catalog) : Crafter(placement) {
    lookUpRecipe(catalog);
  }

  void adjust(const Placement& changed, Context& context) override {
    if (changed.item == placement_.item) return;
    for (const ItemCount& held : contents()) context.ledger.scrapped += held.count;
    abandonJob();
    Crafter::adjust(changed, context);
    lookUpRecipe(context.catalog);
  }

  void act(Context& context) override {
    if (job()) {
      if (!finishJob(context)) return;
      for (Bin& bin : bins_) bin.held -= bin.needed;
      if (isSilo())
        launch(context);
      else
        products_ += recipe_->count;
      wakeGivers(context);
      wakeTakers(context);
    }
    if (canStart()) startJob(*recipe_, context);
  }

  bool takesFromArms() const override { return true; }
  bool wants(ItemId item) const override {
    return std::ranges::any_of(bins_,
                               [&](const Bin& bin) { return bin.item == item && bin.held < bin.most; });
  }
  bool receive(ItemId item, Context& context) override {
    if (!wants(item)) return false;
    ++std::ranges::find(bins_, item, &Bin::item)->held;
    if (canStart()) context.scheduler.wake(*this);
    return true;
  }

  bool givesToArms() const override { return !isSilo(); }
  ItemId offer(const Wish& wish, Tick /*beltTime*/) const override {
    return products_ > 0 && wish.allows(placement_.item) ? placement_.item : noItem;
  }
  void release(ItemId /*item*/, Context& context) override {
    --products_;
    if (canStart()) context.scheduler.wake(*this);
  }

  std::vector<ItemCount> contents() const override {
    std::vector<ItemCount> held;
    for (const Bin& bin : bins_)
      if (bin.held > 0) held.push_back({bin.item, bin.held});
    if (products_ > 0) held.push_back({placement_.item, products_});
    return held;
  }

private:
  /// A job's ingredients stay here until it is done.
  struct Bin {
    ItemId item = noItem;
    int needed = 0;
    int most = 0;
    int held = 0;
  };

  bool isSilo() const { return placement_.kind == MachineKind::Silo; }

  void lookUpRecipe(const Catalog& catalog) {
    recipe_ = catalog.findRecipe(placement_.kind, placement_.item);
    bins_.clear();
    products_ = 0;
    if (!recipe_) return;
    const int batches = catalog.rates().assemblerBatches;
    roomForBatch_ = (batches - 1) * recipe_->count;
    for (const ItemCount& need : recipe_->needs)
      bins_.push_back({need.item, static_cast<int>(need.count), static_cast<int>(need.count) * batches});
  }

  const Bin* shortBin() const {
    const auto found = std::ranges::find_if(bins_, [](const Bin& bin) { return bin.held < bin.needed; });
    return found == bins_.end() ? nullptr : &*found;
  }
  bool canStart() const {
    return !job() && recipe_ && hasPower() && products_ <= roomForBatch_ && !shortBin();
  }

  void launch(Context& context) const {
    for (int made = 0; made < recipe_->count; ++made)
      context.orders.ship(recipe_->makes, true, context.ledger);
  }

  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    if (products_ > 0) readout.holding = placement_.item;
    if (!recipe_)
      readout.status = {Activity::NeedsSetup, Reason::NoProductSet};
    else if (reportJob(readout, context, tickFraction))
      return;
    else if (products_ > roomForBatch_)
      readout.status = {Activity::Blocked, Reason::OutputBlocked, placement_.item};
    else if (const Bin* bin = shortBin())
      readout.status = {Activity::Starved, Reason::WaitingForItem, bin->item};
  }

  void describeMemory(StateArchive& state) override {
    if (!recipe_) return;
    for (Bin& bin : bins_) state.archive.number(bin.held, 0, bin.most);
    state.archive.number(products_, 0, roomForBatch_ + recipe_->count);
    describeJob(state, placement_.kind);
    state.archive.require(!job() || (job() == recipe_ && !shortBin()),
                          "an assembler works without ingredients");
  }

  const Recipe* recipe_ = nullptr;
  std::vector<Bin> bins_;
  int products_ = 0;
  /// With no more products than this, another batch fits.
  int roomForBatch_ = 0;
};

} // namespace

std::unique_ptr<Machine> makeAssembler(const Placement& placement, const Catalog& catalog) {
  return std::make_unique<Assembler>(placement, catalog);
}

} // namespace rush
