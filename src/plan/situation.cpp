#include "plan/help.h"

#include "game/events/happenings.h"
#include "level/solution.h"
#include "plan/solve/planner.h"

#include <cmath>
#include <set>

namespace rush {
namespace {

// Each is about a second's work on a level of the campaign.
constexpr std::int64_t candidatesForAdvice = 1200;
constexpr std::int64_t candidatesForPar = 1500;
constexpr std::chrono::seconds timeForAdvice(5);
constexpr Tick ticksBetweenLooks = 10;

TilePos tileUnder(const ItemSighting& item) {
  return {static_cast<int>(std::lround(item.x)), static_cast<int>(std::lround(item.y))};
}

/// With the whole of its time, since advice is for those who are behind.
Order restOfOrder(const Shift& shift) {
  const OrderProgress& progress = shift.orderProgress();
  Order order = shift.level().orders[progress.index];
  order.time = std::max(order.time, shift.timeLeft().value_or(0));
  for (std::size_t line = 0; line < order.lines.size(); ++line)
    order.lines[line].count = std::max<std::int64_t>(order.lines[line].count - progress.delivered[line], 1);
  return order;
}

FloorPlan floorAsItIs(const Shift& shift) {
  const Factory& factory = shift.factory();
  FloorPlan floor = shift.level().floor;
  for (SolidTile& solid : floor.solids) solid.ground = factory.groundAt(solid.at);
  std::erase_if(floor.solids, [](const SolidTile& solid) { return solid.ground == Ground::Floor; });
  floor.closed.clear();
  for (IntakePlan& intake : floor.intakes) {
    intake = *factory.intakeAt(intake.at);
    if (factory.isClosed(intake.at)) floor.closed.push_back(intake.at);
  }
  for (const OuttakePlan& outtake : floor.outtakes)
    if (factory.isClosed(outtake.at)) floor.closed.push_back(outtake.at);
  floor.stocks.clear();
  for (const Census::Store& store : factory.census().storages)
    for (const ItemCount& pile : store.contents) floor.stocks.push_back({store.at, pile});
  return floor;
}

/// Those that can still fire during this order, counted from now. A rush hour keeps all of its tickets.
std::vector<When> eventsToCome(const Shift& shift) {
  std::vector<When> events;
  for (std::size_t index = 0; When when : shift.level().script.events) {
    const std::int64_t fired = shift.happenings().agenda.timesFired(index++);
    if (shift.level().rushHour && std::ranges::count(when.effects, Effect::Kind::Ticket, &Effect::kind) > 0) {
      std::erase_if(when.effects, [](const Effect& effect) { return effect.kind != Effect::Kind::Ticket; });
    } else if (when.trigger == When::Trigger::Time && (fired == 0 || when.every)) {
      when.delay = static_cast<Tick>(std::clamp<std::int64_t>(
          when.delay + fired * when.every.value_or(0) - shift.elapsed(), 1, lastTick));
      when.until -= std::min(when.until, shift.elapsed());
      if (when.delay > when.until) continue;
    } else if (when.trigger == When::Trigger::Order || fired > 0) {
      continue;
    } else if (when.trigger == When::Trigger::Delivered) {
      when.delivered.count = std::max<std::int64_t>(
          when.delivered.count - shift.factory().ledger().delivered[when.delivered.item], 1);
    }
    events.push_back(std::move(when));
  }
  return events;
}

std::optional<TilePos> spotFor(const Factory& factory, Placement machine) {
  std::optional<TilePos> spot;
  factory.bounds().forEach([&](TilePos at) {
    machine.at = at;
    if (spot || factory.obstacleTo(machine) != Obstacle::None) return;
    bool alone = true;
    TileRect::around(at, 1).forEach([&](TilePos near) {
      alone = alone && !factory.machineAt(near) && factory.intakeAt(near) == nullptr;
    });
    if (alone) spot = at;
  });
  return spot;
}

} // namespace

Situation::Situation(const Shift& shift) : level_(shift.level()) {
  const Factory& factory = shift.factory();
  level_.solution.clear();
  level_.medals.reset();
  level_.hints.clear();
  level_.start = shift.players().front().tile();
  level_.floor = floorAsItIs(shift);
  level_.script.events = eventsToCome(shift);
  level_.machines = factory.machinesIn(factory.bounds());
  level_.racks = shift.stock().racks();
  if (!level_.orders.empty()) level_.orders = {restOfOrder(shift)};
  for (const Player& each : shift.players()) noteSlot(each.slot);

  std::vector<ItemSighting> items;
  factory.findItems(factory.bounds(), 0, items);
  for (const ItemSighting& item : items)
    if (!item.moving) resting_.emplace_back(tileUnder(item), item.item);
}

void Situation::noteSlot(const Slot& slot) {
  if (slot.home) {
    int& count = level_.racks[*slot.home].count;
    count += std::min(slot.count, std::numeric_limits<int>::max() - count);
  } else if (!slot.empty()) {
    // A level cannot start with full hands, so the machine stands aside, and the planner may lift it from
    // there.
    Placement machine{.kind = slot.kind, .span = slot.kind == MachineKind::Tunnel, .item = slot.item};
    const std::optional<TilePos> spot =
        spotFor(Factory(level_.catalog, level_.floor, {}, level_.machines), machine);
    if (!spot) return;
    machine.at = inHands_.emplace_back(*spot);
    level_.machines.push_back(machine);
  }
}

/// Where an item lies that never comes there when the mended factory starts empty.
std::vector<TilePos> Situation::findJams(std::span<const SolutionStep> steps, Tick time,
                                         const std::atomic<bool>& stop) const {
  Factory mended(level_.catalog, level_.floor, {}, level_.machines);
  const OrderProgress progress;
  InstantBuilder(mended, progress).follow(steps);
  std::set<std::pair<TilePos, ItemId>> seen;
  std::set<TilePos> used;
  std::vector<ItemSighting> items;
  while (mended.ticks() < time && !stop) {
    mended.tick();
    if (mended.ticks() % ticksBetweenLooks != 0) continue;
    items.clear();
    mended.findItems(mended.bounds(), 0, items);
    for (const ItemSighting& item : items) seen.emplace(*used.insert(tileUnder(item)).first, item.item);
  }
  const auto leadsOn = [&](TilePos at) {
    const std::optional<Placement> belt = mended.machineAt(at);
    return !belt || mended.shapeAt(at).outputs != 0;
  };
  std::vector<TilePos> jams;
  for (const auto& [at, item] : resting_) {
    if (!used.contains(at) || seen.contains({at, item})) continue;
    // On a line that runs into a door, the worst is a reject.
    const std::vector<TilePos> stretch = mended.sweptTiles(at);
    if (std::ranges::all_of(stretch, leadsOn) && (level_.orders.empty() || !level_.orders[0].maxRejects))
      continue;
    jams.push_back(at);
    for (const TilePos tile : stretch) used.erase(tile);
  }
  return jams;
}

std::optional<Advice> Situation::advise(const std::atomic<bool>& stop) const {
  const Plan plan = solveLevel(
      level_, {.aim = Aim::Changes, .time = timeForAdvice, .candidates = candidatesForAdvice}, stop);
  if (!plan.won) return std::nullopt;
  Advice advice{.sweeps = findJams(plan.steps, plan.result.time, stop)};
  for (const SolutionStep& step : plan.steps) {
    advice.ghosts.insert(advice.ghosts.end(), step.machines.begin(), step.machines.end());
    if (step.kind == SolutionStep::Kind::Lift && std::ranges::count(inHands_, step.at) == 0)
      advice.lifts.push_back(step.at);
  }
  return stop ? std::nullopt : std::optional(std::move(advice));
}

std::shared_ptr<const Level> withSomeSolution(std::shared_ptr<const Level> level,
                                              const std::atomic<bool>& stop) {
  if (!level->solution.empty()) return level;
  Plan plan = solveLevel(*level, {.candidates = candidatesForPar}, stop);
  if (!plan.won || stop) return nullptr;
  auto solved = std::make_shared<Level>(*level);
  solved->solution = std::move(plan.steps);
  return solved;
}

} // namespace rush
