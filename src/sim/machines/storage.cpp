#include "sim/machines/machines.h"
#include "sim/machines/sink.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

class Storage final : public Sink {
public:
  explicit Storage(const Placement& placement) : Sink(placement), limit_(placement.tuning.limit) {}

  Tuning tuning() const override { return {.limit = limit_}; }
  void adjust(const Placement& changed, Context& /*context*/) override { limit_ = changed.tuning.limit; }
  void connect(const Surroundings& /*around*/, Context& context) override { tally(0, context); }

  bool givesToArms() const override { return true; }

  ItemId offer(const Wish& wish, Tick /*beltTime*/) const override {
    const auto next = std::ranges::upper_bound(stock_, wish.lastKind, {}, &ItemCount::item);
    for (const auto& piles : {std::span(next, stock_.end()), std::span(stock_.begin(), next)})
      for (const ItemCount& pile : piles)
        if (wish.allows(pile.item)) return pile.item;
    return noItem;
  }

  void release(ItemId item, Context& context) override {
    const auto pile = pileFor(item);
    if (--pile->count == 0) stock_.erase(pile);
    tally(-1, context);
  }

  bool receive(ItemId item, Context& context) override {
    if (isFull()) return false;
    add({item, 1}, context);
    meter_.count(context.now());
    return true;
  }

  void restore(const ItemCount& pile, Context& context) override {
    const std::int64_t count = std::min(pile.count, context.ledger.scrapped);
    if (count <= 0) return;
    context.ledger.scrapped -= count;
    add({pile.item, count}, context);
  }

  std::vector<ItemCount> contents() const override { return stock_; }

private:
  std::vector<ItemCount>::iterator pileFor(ItemId item) {
    return std::ranges::lower_bound(stock_, item, {}, &ItemCount::item);
  }

  void add(const ItemCount& items, Context& context) {
    auto pile = pileFor(items.item);
    if (pile == stock_.end() || pile->item != items.item) {
      pile = stock_.insert(pile, {items.item, 0});
      wakeTakers(context);
    }
    pile->count += items.count;
    tally(items.count, context);
  }

  void tally(std::int64_t more, Context& context) {
    context.ledger.stored += more;
    total_ += more;
    setFull(limit_ > 0 && total_ >= limit_, context);
  }

  bool isCrowded() const override { return Station::isCrowded() || (takers_ && givers_); }

  void report(MachineReadout& readout, const Context& context, float /*tickFraction*/) const override {
    readout.status.activity = activity(context);
    if (isFull()) readout.status.reason = Reason::Full;
  }

  void describeMemory(StateArchive& state) override {
    state.itemCounts(stock_);
    for (std::size_t index = 0; index < stock_.size(); ++index)
      state.archive.require(stock_[index].count > 0 &&
                                (index == 0 || stock_[index - 1].item < stock_[index].item),
                            "a storage's contents are out of order");
    total_ = 0;
    for (const ItemCount& pile : stock_) total_ += pile.count;
  }

  std::vector<ItemCount> stock_; ///< sorted by item, with no empty piles
  std::int64_t total_ = 0;
  std::uint16_t limit_;
};

} // namespace

std::unique_ptr<Machine> makeStorage(const Placement& placement) {
  return std::make_unique<Storage>(placement);
}

} // namespace rush::sim
