#include "sim/belts/link.h"
#include "sim/machines/crafter.h"
#include "sim/machines/machines.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

class Combiner final : public Crafter {
public:
  using Crafter::Crafter;

  Tap tapToward(Facing side) const override {
    return side == facing() ? Tap::None : side == opposite(facing()) ? Tap::Give : Tap::Take;
  }
  std::span<Port> ports() override { return ports_; }

  void connect(const Surroundings& around, Context& /*context*/) override {
    ports_[left].attach(*this, around.linkAt(neighbour(leftOf(facing()))), Tap::Take);
    ports_[right].attach(*this, around.linkAt(neighbour(rightOf(facing()))), Tap::Take);
    ports_[behind].attach(*this, around.beltAt(neighbour(opposite(facing()))), Tap::Give);
  }

  [[gnu::flatten]] void act(Context& context) override {
    if (job()) {
      const Recipe* recipe = finishJob(context);
      if (!recipe) return;
      product_ = recipe->makes;
    }
    if (product_ != noItem && !give(ports_[behind], product_, context)) return;
    product_ = noItem;
    if (hasPower() && std::ranges::all_of(ports_, &Port::station)) startOnPair(context);
  }

  void prefetchNeighbours() const override {
    prefetchLine(&ports_.back());
    for (const std::size_t side : {left, right}) prefetchObject(ports_[side].station());
  }
  void prefetchBeyond() const override {
    for (const Port& port : ports_) prefetchBeyondPort(port);
  }

  std::vector<ItemCount> contents() const override { return job() ? job()->needs : justThis(product_); }

private:
  static constexpr std::size_t left = 0;
  static constexpr std::size_t right = 1;
  static constexpr std::size_t behind = 2;

  struct Pair {
    const Recipe* recipe = nullptr;
    ItemId left = noItem;
    ItemId right = noItem;
  };

  Link::Takeable itemsOn(std::size_t side, Tick time) const { return ports_[side].link()->takeable(time); }

  Pair foremostPair(const Catalog& catalog, Tick time) const {
    const Link::Takeable lefts = itemsOn(left, time);
    const Link::Takeable rights = itemsOn(right, time);
    for (int depth = 0; depth < lefts.count + rights.count - 1; ++depth) {
      for (int index = std::max(0, depth - rights.count + 1); index <= depth && index < lefts.count;
           ++index) {
        const ItemId one = lefts.items[index];
        const ItemId other = rights.items[depth - index];
        if (const Recipe* recipe = catalog.findRecipe(MachineKind::Combiner, one, other))
          return {recipe, one, other};
      }
    }
    return {};
  }

  void startOnPair(Context& context) {
    const Tick time = context.now();
    const Pair pair = foremostPair(context.catalog, time);
    for (Port& port : ports_) port.setWaiting(false);
    if (!pair.recipe) {
      awaitOffer(ports_[left], context);
      awaitOffer(ports_[right], context);
    } else if (const Link* output = ports_[behind].link(); output && !output->hasRoom(time)) {
      awaitRoom(ports_[behind], context);
    } else {
      ports_[left]->release(pair.left, context);
      ports_[right]->release(pair.right, context);
      startJob(*pair.recipe, context);
    }
  }

  /// What would make a pair with this item, if only one thing would.
  static ItemId partnerOf(ItemId item, const Catalog& catalog) {
    ItemId partner = noItem;
    for (const Recipe& recipe : catalog.recipes()) {
      if (recipe.machine != MachineKind::Combiner) continue;
      const ItemId first = recipe.needs.front().item;
      const ItemId second = recipe.needs.back().item;
      if (first != item && second != item) continue;
      if (partner != noItem) return noItem;
      partner = first == item ? second : first;
    }
    return partner;
  }

  Status statusAtRest(const Catalog& catalog, Tick time) const {
    if (!ports_[behind]) return {Activity::NeedsSetup, Reason::NoBeltBehind};
    if (product_ != noItem) return {Activity::Blocked, Reason::OutputBlocked, product_};
    if (!ports_[left]) return {Activity::NeedsSetup, Reason::NoBeltOnLeft};
    if (!ports_[right]) return {Activity::NeedsSetup, Reason::NoBeltOnRight};
    const Link::Takeable lefts = itemsOn(left, time);
    const Link::Takeable rights = itemsOn(right, time);
    if (lefts.count == 0 && rights.count == 0) return {Activity::Starved, Reason::WaitingForItem};
    if (lefts.count == 0)
      return {Activity::Starved, Reason::WaitingOnLeft, partnerOf(rights.items[0], catalog)};
    if (rights.count == 0)
      return {Activity::Starved, Reason::WaitingOnRight, partnerOf(lefts.items[0], catalog)};
    if (const Recipe* recipe = foremostPair(catalog, time).recipe)
      return {Activity::Blocked, Reason::OutputBlocked, recipe->makes};
    return {Activity::Blocked, Reason::NoRecipe, lefts.items[0], rights.items[0]};
  }

  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    readout.holding = product_;
    if (!reportJob(readout, context, tickFraction))
      readout.status = statusAtRest(context.catalog, context.scheduler.lastTickRun());
  }

  void describeMemory(StateArchive& state) override {
    describeJob(state, MachineKind::Combiner);
    if (!job()) state.itemOrNone(product_);
  }

  std::array<Port, 3> ports_;

  ItemId product_ = noItem;
};

} // namespace

std::unique_ptr<Machine> makeCombiner(const Placement& placement) {
  return std::make_unique<Combiner>(placement);
}

} // namespace rush::sim
