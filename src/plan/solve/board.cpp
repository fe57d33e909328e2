#include "plan/solve/board.h"

#include "plan/solve/pace.h"

namespace rush::solve {
namespace {

/// A line that is still to come may need it for a miner.
constexpr Cost priceOfCoveringOre = 120;
constexpr Cost dearestWork = 1 << 18;

bool mayMix(Mix one, Mix other) { return one != Mix::Nothing && other != Mix::Nothing; }

} // namespace

Board::Board(const Hall& hall, Walks& walks, const Layout& standing, const Tastes& tastes)
    : hall_(hall), walks_(walks), standing_(standing), tastes_(tastes), cells_(hall.area(), {}) {
  hall.area().forEach([&](TilePos at) {
    cells_.edit(at).plain = hall.isOpenFloor(at) && hall[at].deposit == noItem && standing.at(at) == nullptr;
  });
  for (const MachineKind kind : allKinds) {
    known_[kind] = hall.stock(kind) > 0;
    updateBase(kind);
  }
  for (const Placement& machine : standing.machines()) {
    known_[stockKind(machine.kind)] = known_[jobOf(machine)] = true;
    const TilePos ahead = step(machine.at, machine.facing);
    if (isLineRobot(jobOf(machine)) && cells_.contains(ahead)) cells_.edit(ahead).worked = true;
  }
}

void Board::updateBase(MachineKind kind) {
  base_[kind] = tastes_.machine[kind] + (spare(kind) <= 0 && !isBelt(kind) ? lastResort : 0);
  if (hall_.stock(kind) == 0) base_[kind] = never;
}

void Board::claim(const Part& part) {
  const Placement& machine = part.machine;
  const Need& need = part.meets;
  if (part.role == Part::Role::Intake) drawn_.push_back({machine.at, {need.item, need.count}});
  if (part.role != Part::Role::Machine) return;
  if (claimAt(machine.at) == nullptr) {
    machine.forEachTile([&](TilePos tile) {
      cells_.edit(tile).claim = static_cast<int>(claims_.size());
      cells_.edit(tile).plain = false;
    });
    claims_.push_back(
        {.machine = machine, .in = need.item, .out = need.item, .mix = need.mix, .ridesOn = !machine.fixed});
    if (isMovable(machine)) ++used_[stockKind(machine.kind)];
    updateBase(stockKind(machine.kind));
  }
  Claim& claim = claims_[cells_[machine.at].claim];
  claim.load += need.count;
  claim.mix = std::min(claim.mix, need.mix);
  ++claim.users;
  claim.ridesOn =
      claim.ridesOn && part.isBelt() && need.kind == Need::Kind::Behind && need.mix == Mix::Anything;
  if (!part.isLineRobot()) return;
  // Suppliers are claimed first, so the belt is there unless it is still to be routed.
  Cell& belt = cells_.edit(part.outlet());
  belt.worked = true;
  if (belt.claim >= 0 && claims_[belt.claim].out == part.recipe->needs[0].item)
    claims_[belt.claim].out = need.item;
}

void Board::offerLooseEnd(const Part& part, int index) {
  Claim& claim = claims_[cells_[part.outlet()].claim];
  if (claim.users == 1) claim.looseEnd = index;
}

void Board::aim(TilePos at, Facing way) {
  Claim& claim = claims_[cells_[at].claim];
  claim.looseEnd = noPart;
  claim.machine.facing = way;
}

void Board::reserve(TilePos at, ItemId item) {
  if (!cells_.contains(at)) return;
  cells_.edit(at).reserved = item;
  cells_.edit(at).plain = false;
}

const Placement* Board::settledAt(TilePos at) const {
  const Placement* machine = machineAt(at);
  return machine != nullptr && (claimAt(at) != nullptr || !isMovable(*machine)) ? machine : nullptr;
}

Placement Board::asItStands(Placement machine) const {
  const Placement* there = machineAt(machine.at);
  if (there != nullptr && stockKind(there->kind) == machine.kind) machine.facing = there->facing;
  return machine;
}

Cost Board::priceWithCare(const Placement& machine, ItemId item, Mix mix) const {
  if (!cells_.contains(machine.at) || hall_[machine.at].ground == Ground::ShutGate) return never;
  if (const Claim* claim = claimAt(machine.at)) return priceOfSharing(*claim, machine, item, mix);
  const Placement* there = standing_.at(machine.at);
  const bool stands = there != nullptr && serves(*there, machine);
  if (!stands && base_[machine.kind] >= never) return never;
  std::int64_t price = stands ? tastes_.ride : priceOfNew(machine.kind, machine.at);
  if (stands && isMovable(*there)) price += base_[machine.kind] - tastes_.machine[machine.kind];
  const bool onlyTurns =
      !stands && there != nullptr && there->kind == machine.kind && there->item == machine.item;
  if (onlyTurns) price = base_[machine.kind];
  machine.forEachTile([&](TilePos tile) {
    const Cell& cell = cells_[tile];
    if (cell.claim >= 0 || (cell.reserved != noItem && cell.reserved != item)) price = never;
    if (!stands) price += priceOfRoom(machine, tile);
  });
  return capped(price);
}

Cost Board::priceOfSharing(const Claim& claim, const Placement& machine, ItemId item, Mix mix) const {
  if (claim.looseEnd != noPart) {
    const bool aims = isMovable(claim.machine) || claim.machine.facing == machine.facing;
    return isBelt(machine.kind) && item == claim.out && aims ? 0 : never;
  }
  if (claim.ridesOn && isBelt(machine.kind) && mix == Mix::Anything) return tastes_.ride;
  if (!serves(claim.machine, machine) || (isFlipped(machine) && claim.machine.tuning != machine.tuning))
    return never;
  const bool sorts = machine.kind == MachineKind::Splitter && machine.item != noItem;
  const bool takesAnything = machine.kind == MachineKind::Arm && claim.machine.item == noItem;
  const bool fits = item == claim.in || item == claim.out || mayMix(mix, claim.mix) || sorts ||
                    takesAnything || isLineRobot(jobOf(claim.machine));
  return fits && machine.kind != MachineKind::Generator ? tastes_.ride : never;
}

Cost Board::priceOfRoom(const Placement& machine, TilePos tile) const {
  const Hall::Tile& floor = hall_[tile];
  const bool inDoorway = (floor.ground == Ground::Intake || floor.ground == Ground::Gate) && floor.inReach &&
                         isBelt(machine.kind);
  const bool onBench = floor.inReach && benchJob(floor.ground) == machine.kind;
  if (!hall_.isOpenFloor(tile) && !inDoorway && !onBench) return never;
  const Cost forOre = floor.deposit != noItem && machine.kind != MachineKind::Miner ? priceOfCoveringOre : 0;
  const Placement* there = standing_.at(tile);
  if (there == nullptr) return forOre;
  if (there->kind == MachineKind::Worker) return there->job == machine.kind ? 0 : never;
  if (there->fixed) return never;
  // What has no rack to go back to has to be put down somewhere.
  const bool stuck = stockKind(there->kind) != machine.kind && hall_.racks(there->kind).empty();
  return forOre + tastes_.lift * (stuck ? 4 : 1);
}

Cost Board::priceOfWork(const Placement& machine, const Recipe* recipe, std::int64_t count) const {
  const Claim* claim = claimAt(machine.at);
  const std::int64_t load = count + (claim != nullptr ? claim->load : 0);
  return std::min(capped(load * paceOf(hall_, machine, recipe).period * tastes_.waiting / 16), dearestWork);
}

Cost Board::priceOfIntake(TilePos at, ItemId item, std::int64_t count, Mix mix) const {
  const IntakePlan* intake = hall_.intakeAt(at);
  if (intake == nullptr || std::ranges::count(intake->items, item) == 0) return never;
  for (const auto& [tile, others] : drawn_)
    if (tile == at && others.item == item) count += others.count;
  const bool mixed = std::ranges::count(intake->items, item) < std::ssize(intake->items);
  return std::min(capped(count * paceOf(*intake, item).period * tastes_.waiting / 16), dearestWork) +
         (count > supplyOf(*intake, item) ? lastResort : 0) +
         (mixed && mix != Mix::Anything ? lastResort : 0);
}

Cost Board::priceOfStored(TilePos at, ItemId item, std::int64_t count) const {
  const Placement* there = standing_.at(at);
  const std::int64_t stored =
      there != nullptr && there->kind == MachineKind::Storage ? hall_.storedAt(at, item) : 0;
  return stored == 0 ? never : tastes_.ride + (stored < count ? lastResort : 0);
}

bool Board::hasRobotFor(TilePos at, ItemId item) const {
  return std::ranges::any_of(allFacings, [&](Facing side) {
    const Placement* robot = settledAt(step(at, side));
    // A robot does not work on what it has just made.
    if (const Claim* claim = claimAt(step(at, side)); claim != nullptr && claim->out == item) return false;
    return robot != nullptr && robot->facing == opposite(side) && isLineRobot(jobOf(*robot)) &&
           hall_.catalog().findRecipe(jobOf(*robot), item) != nullptr;
  });
}

bool Board::admitsWithCare(TilePos at, ItemId item, Mix mix) const {
  if (isSolid(hall_[at].ground) || hall_[at].ground == Ground::Outtake) return false;
  const IntakePlan* intake = hall_.intakeAt(at);
  if (intake != nullptr && std::ranges::count(intake->items, item) == 0) return false;
  const Claim* claim = claimAt(at);
  if (claim == nullptr || !isBelt(claim->machine.kind)) return true;
  return claim->looseEnd == noPart && (claim->in == item || mayMix(mix, claim->mix));
}

} // namespace rush::solve
