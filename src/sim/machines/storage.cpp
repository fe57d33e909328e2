#include "sim/machines/machines.h"
#include "sim/machines/sink.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

class Storage final : public Sink {
public:
  using Sink::Sink;

  bool givesToArms() const override { return true; }

  ItemId offer(const Wish& wish, Tick /*beltTime*/) const override {
    const auto found =
        std::ranges::find_if(stock_, [&](const ItemCount& each) { return wish.allows(each.item); });
    return found == stock_.end() ? noItem : found->item;
  }

  void release(ItemId item, Context& context) override {
    const auto pile = pileFor(item);
    if (--pile->count == 0) stock_.erase(pile);
    --context.ledger.stored;
  }

  bool receive(ItemId item, Context& context) override {
    auto pile = pileFor(item);
    if (pile == stock_.end() || pile->item != item) {
      pile = stock_.insert(pile, {item, 0});
      wakeTakers(context);
    }
    ++pile->count;
    ++context.ledger.stored;
    meter_.count(context.now());
    return true;
  }

  std::vector<ItemCount> contents() const override { return stock_; }

private:
  std::vector<ItemCount>::iterator pileFor(ItemId item) {
    return std::ranges::lower_bound(stock_, item, {}, &ItemCount::item);
  }

  bool isCrowded() const override { return Station::isCrowded() || (takers_ && givers_); }

  void report(MachineReadout& readout, const Context& /*context*/, float /*tickFraction*/) const override {
    readout.status.activity = readout.perMinute > 0 ? Activity::Working : Activity::Idle;
  }

  void describeMemory(StateArchive& state) override {
    state.itemCounts(stock_);
    for (std::size_t index = 0; index < stock_.size(); ++index)
      state.archive.require(stock_[index].count > 0 &&
                                (index == 0 || stock_[index - 1].item < stock_[index].item),
                            "a storage's contents are out of order");
  }

  std::vector<ItemCount> stock_; ///< sorted by item, with no empty piles
};

} // namespace

std::unique_ptr<Machine> makeStorage(const Placement& placement) {
  return std::make_unique<Storage>(placement);
}

} // namespace rush::sim
