#include "sim/belts/link.h"
#include "sim/machines/crafter.h"
#include "sim/machines/machines.h"
#include "sim/state_archive.h"

namespace rush::sim {
namespace {

/// The slicer, the press, the refiner, and a worker doing the job of one.
class LineRobot final : public Crafter {
public:
  LineRobot(const Placement& placement, const Catalog& catalog)
      : Crafter(placement), catalog_(catalog), slowdown_(isWorker() ? catalog.rates().workerSlowdown : 1) {}

  PowerUser* asPowerUser() override { return isWorker() ? nullptr : this; }
  Tap tapToward(Facing side) const override { return side == facing() ? Tap::Work : Tap::None; }
  std::span<Port> ports() override { return {&belt_, 1}; }

  void connect(const Surroundings& around, Context& context) override {
    belt_.attach(*this, around.linkAt(neighbour(facing())), Tap::Work);
    const ItemId item = itemAtMiddle(context.scheduler.lastTickRun());
    if (item == noItem) workedThisItem_ = false;
    if (job() && job()->needs.front().item != item) abandonJob();
    if (job()) link().frontInWork = true;
  }

  void adjust(const Placement& changed, Context& context) override {
    if (changed.facing != facing()) {
      abandonJob();
      workedThisItem_ = false;
    }
    Crafter::adjust(changed, context);
  }

  void switched(Context& context) override {
    Crafter::switched(context);
    if (belt_ && !hasPower()) link().scheduleFront(context);
  }

  void prefetchNeighbours() const override { prefetchObject(belt_.station()); }
  void prefetchBeyond() const override { prefetchBeyondPort(belt_); }

  bool detains(ItemId item) const override { return job() || wouldWorkOn(item); }
  void forgetItem() override { workedThisItem_ = false; }

  [[gnu::flatten]] void act(Context& context) override {
    if (!belt_) return;
    if (job() && !finishItem(context)) return;
    belt_.setWaiting(true);
    const ItemQueue& queue = link().queue;
    if (queue.empty() || link().frontInWork) return;
    const Recipe* recipe = wouldWorkOn(queue.item(0));
    if (!recipe) return link().scheduleFront(context);
    if (!hasReached(queue.timePassing(0, queue.length() - 1), context)) return;
    link().frontInWork = true;
    belt_.setWaiting(false);
    startJob(*recipe, context, slowdown_);
  }

private:
  bool isWorker() const { return kind() == MachineKind::Worker; }
  MachineKind trade() const { return isWorker() ? placement().job : kind(); }
  Link& link() const { return *belt_.link(); }

  ItemId itemAtMiddle(Tick time) const {
    if (!belt_) return noItem;
    const ItemQueue& queue = link().queue;
    return !queue.empty() && queue.position(0, time) == queue.length() ? queue.item(0) : noItem;
  }

  const Recipe* recipeFor(ItemId item) const {
    if (item != lastItem_) {
      lastItem_ = item;
      lastRecipe_ = catalog_.findRecipe(trade(), item);
    }
    return lastRecipe_;
  }

  const Recipe* wouldWorkOn(ItemId item) const {
    // One that is halted takes the item and holds it, so that nothing unfinished gets past.
    return (hasPower() || isHalted()) && !workedThisItem_ ? recipeFor(item) : nullptr;
  }

  bool finishItem(Context& context) {
    const Recipe* recipe = finishJob(context);
    if (!recipe) return false;
    link().queue.transform(0, recipe->makes);
    link().frontInWork = false;
    link().wakeTakers(context);
    workedThisItem_ = true;
    return true;
  }

  void report(MachineReadout& readout, const Context& context, float tickFraction) const override {
    const Tick time = context.scheduler.lastTickRun();
    if (reportJob(readout, context, tickFraction, slowdown_)) return;
    if (!belt_) {
      readout.status = {Activity::NeedsSetup, Reason::NoBeltAhead};
      return;
    }
    const ItemQueue& queue = link().queue;
    const ItemId coming = queue.empty() ? noItem : queue.item(0);
    if (workedThisItem_ && link().waitsForRoom)
      readout.status = {Activity::Blocked, Reason::OutputBlocked, coming};
    else if (workedThisItem_)
      readout.status = {Activity::Idle};
    else if (coming == noItem)
      readout.status = {Activity::Starved, Reason::WaitingForItem, usualIngredient()};
    else if (!recipeFor(coming))
      readout.status = {Activity::Idle, Reason::NoRecipe, coming};
    else if (itemAtMiddle(time) == noItem)
      readout.status = {Activity::Idle, Reason::WaitingForItem, coming};
  }

  ItemId usualIngredient() const { return lastRecipe_ ? lastItem_ : noItem; }

  void describeMemory(StateArchive& state) override {
    describeJob(state, trade());
    state.archive.flag(workedThisItem_);
  }

  Port belt_;
  const Catalog& catalog_;
  /// A belt mostly brings one item after another of the same kind.
  mutable const Recipe* lastRecipe_ = nullptr;
  mutable ItemId lastItem_ = noItem;
  bool workedThisItem_ = false;
  int slowdown_;
};

} // namespace

std::unique_ptr<Machine> makeLineRobot(const Placement& placement, const Catalog& catalog) {
  return std::make_unique<LineRobot>(placement, catalog);
}

} // namespace rush::sim
