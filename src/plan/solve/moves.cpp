#include "plan/solve/moves.h"

namespace rush::solve {
namespace {

using Kind = MachineKind;

constexpr int beltsToDrain = 2;
/// How long a generator is planned to burn.
constexpr Tick plannedBurn = 60 * ticksPerSecond;

Need into(const Need& need, TilePos at, Mix mix) {
  return {.kind = Need::Kind::Into, .item = need.item, .at = at, .mix = mix, .count = need.count};
}

} // namespace

Need combinerNeed(const Move& move, std::uint8_t slot) {
  const Part& part = move.part;
  const Facing side =
      (slot == 0) == move.swapped ? rightOf(part.machine.facing) : leftOf(part.machine.facing);
  return {.kind = Need::Kind::OnBelt,
          .item = part.recipe->needs[slot].item,
          .at = step(part.machine.at, side),
          .way = opposite(side),
          .picked = true,
          .slot = slot,
          .count = part.meets.count};
}

const std::vector<Move>& Moves::toMeet(const Need& need, const Part* consumer) {
  moves_.clear();
  need_ = need;
  surcharge_ = 0;
  if (consumer != nullptr) table_ = &estimates_.of(need.item, need.count);
  switch (need.kind) {
  case Need::Kind::Delivery: deliver(); break;
  case Need::Kind::Fuel: burnFuel(); break;
  case Need::Kind::Into: feed(*consumer); break;
  case Need::Kind::OnBelt: putOnBelt(need); break;
  case Need::Kind::Behind: putBehindArm(); break;
  }
  return moves_;
}

void Moves::offer(Move move) {
  if (move.price >= never || move.estimate >= never) return;
  const Placement& machine = move.part.machine;
  if (move.part.role == Part::Role::Machine) {
    if (trail_.isInTheWayOf(machine)) return;
    if (!isBelt(machine.kind) && trail_.usesUp(machine.kind) && board_.settledAt(machine.at) == nullptr)
      move.price += lastResort;
  }
  move.price += surcharge_;
  move.part.meets = need_;
  if (move.part.isBelt() && move.then == Move::Then::Follow) move.part.meets.mix = move.next.mix;
  moves_.push_back(move);
}

void Moves::deliver() {
  for (const OuttakePlan& door : hall_.level().floor.outtakes)
    if (hall_[door.at].ground == Ground::Outtake && (!need_.atThisDoor || door.at == need_.at) &&
        (door.accepts.empty() || std::ranges::count(door.accepts, need_.item) > 0))
      offer({.part = {Part::Role::Outtake, {.at = door.at}}, .next = into(need_, door.at, need_.mix)});
  for (const Recipe* recipe : cookbook_.waysTo(need_.item))
    if (recipe->machine == Kind::Silo)
      hall_.area().forEach(
          [&](TilePos at) { assemble({.kind = Kind::Silo, .at = at, .item = need_.item}, *recipe); });
}

void Moves::burnFuel() {
  for (const ItemId fuel : cookbook_.fuels()) {
    if (board_.tastes().fuel != noItem && fuel != board_.tastes().fuel) continue;
    need_.item = fuel;
    need_.count = plannedBurn / hall_.catalog().item(fuel).fuel + 1;
    const Estimates::Table& table = estimates_.of(fuel, need_.count);
    hall_.area().forEach([&](TilePos at) {
      const Placement generator{Kind::Generator, at};
      Cost least = never;
      Estimates::forEachDock(
          generator, [&](auto dock) { least = std::min(least, estimates_.loaded(table, fuel, dock)); });
      // Here the need's tile is the middle of what wants power, and each pylon on the way is fetched.
      const Cost pylons =
          tilesApart(at, need_.at) * board_.tastes().machine[Kind::Pylon] / hall_.rates().pylonRange;
      offer({.part = {.machine = generator},
             .next = into(need_, at, Mix::Nothing),
             .price = priceOf(generator) + pylons,
             .estimate = least});
    });
  }
}

void Moves::feed(const Part& consumer) {
  const Placement& target = consumer.machine;
  const bool door = consumer.role == Part::Role::Outtake;
  if (consumer.isBelt()) {
    offer({.part = {Part::Role::Intake, {.at = target.at}},
           .then = Move::Then::Stop,
           .price = board_.priceOfIntake(target.at, need_.item, need_.count, need_.mix)});
    branchInto(target);
  }
  // What is bolted down, and feeds this belt, does so with who knows what.
  unsigned intruders = 0;
  for (const Facing way : allFacings) {
    const TilePos from = step(target.at, opposite(way));
    const Placement* giver = board_.machineAt(from);
    if (consumer.isBelt() && need_.mix != Mix::Anything && giver != nullptr && giver->fixed &&
        board_.claimAt(from) == nullptr && pushes(*giver, from, way, target))
      intruders |= 1U << static_cast<unsigned>(way);
  }
  Estimates::forEachDock(target, [&](Estimates::Dock dock) {
    const auto [from, way] = dock;
    if (isSolid(hall_[from].ground) || trail_.covers(from)) return;
    surcharge_ = (intruders & ~(1U << static_cast<unsigned>(way))) != 0 ? lastResort : 0;
    if (door || takesFromBelt(target, target.at, way)) feedAsABeltWould(from, way);
    if (consumer.isBelt() && hall_.intakeAt(target.at) == nullptr && board_.claimAt(from) == nullptr &&
        wouldBranch(target, {Kind::Miner, from}))
      return;
    if (consumer.isBelt()) feedBelt(target, from, way);
    if (consumer.isBelt() || consumer.is(Kind::Storage)) mine({Kind::Miner, from, way});
    if (!board_.knows(Kind::Arm) || consumer.is(Kind::Tunnel) || isJunction(target.kind)) return;
    const Placement arm{.kind = Kind::Arm, .at = from, .facing = way, .item = need_.item};
    const TilePos behind = step(from, opposite(way));
    offer(
        {.part = {.machine = arm},
         .next =
             {.kind = Need::Kind::Behind, .item = need_.item, .at = behind, .way = way, .count = need_.count},
         .price = board_.price(arm, need_.item),
         .estimate = (*table_)[behind].behind});
  });
}

void Moves::feedAsABeltWould(TilePos from, Facing way) {
  putOnBelt({Need::Kind::OnBelt, need_.item, from, way, need_.mix, false, false, 0, need_.count});
  if (board_.knows(Kind::Tunnel))
    for (int span = 1; span <= hall_.rates().tunnelGap + 1; ++span)
      pass({Kind::Tunnel, step(from, opposite(way), span), way, static_cast<std::uint8_t>(span)}, need_.mix);
  if (const Placement* there = board_.machineAt(from); there != nullptr && there->kind == Kind::Switch)
    for (const Way out : {Way::Ahead, Way::Left, Way::Right}) {
      Placement set = *there;
      if (isFlipped(set)) set.tuning.way = out;
      if (sideOf(out, set.facing) == way) pass(set, need_.mix);
    }
  if (!board_.knows(Kind::Splitter)) return;
  pass({Kind::Splitter, from, way}, need_.mix);
  pass({.kind = Kind::Splitter, .at = from, .facing = way, .item = need_.item}, Mix::Anything);
  const Placement* there = board_.machineAt(from);
  if (there != nullptr && there->kind == Kind::Splitter && there->item != need_.item &&
      (there->facing == leftOf(way) || there->facing == rightOf(way)))
    pass(*there, there->item == noItem ? need_.mix : Mix::Anything);
}

void Moves::feedBelt(const Placement& belt, TilePos from, Facing way) {
  combine(from, way);
  if (!cookbook_.comesFromNodes(need_.item) || belt.facing == opposite(way)) return;
  const Placement node{.kind = Kind::Node, .at = from, .item = need_.item};
  offer({.part = {.machine = node},
         .then = Move::Then::Stop,
         .price = priceOf(node) + board_.priceOfWork(node, nullptr, need_.count)});
}

void Moves::branchInto(const Placement& belt) {
  const TilePos from = step(belt.at, opposite(belt.facing));
  const Placement* trunk = board_.machineAt(from);
  const Board::Claim* claim = board_.claimAt(from);
  if (trunk == nullptr || hall_.intakeAt(belt.at) != nullptr || !wouldBranch(belt, *trunk) ||
      (claim != nullptr && claim->looseEnd != noPart))
    return;
  putOnBelt(
      {Need::Kind::OnBelt, need_.item, from, trunk->facing, Mix::Nothing, false, false, 0, need_.count});
}

bool Moves::wouldBranch(const Placement& belt, const Placement& added) const {
  return isBranch(belt, [&](TilePos at) { return at == added.at ? &added : trail_.settledAt(at); });
}

void Moves::putOnBelt(Need need) {
  if (trail_.covers(need.at) || (*table_)[need.at].onBelt >= never) return;
  if (!need.worked && board_.alters(need.at, need.item)) return;
  const Placement fresh{.at = need.at, .facing = need.way};
  const Placement standing = need.picked ? board_.asItStands(fresh) : fresh;
  const Board::Claim* claim = board_.claimAt(need.at);
  if (claim != nullptr && claim->looseEnd != noPart) {
    if (!need.worked)
      offer({.part = {.machine = claim->machine.fixed ? standing : fresh},
             .then = Move::Then::Tie,
             .price = priceOf(claim->machine.fixed ? standing : fresh)});
    return;
  }
  // What an arm leaves on a belt that is there already goes wherever it went before.
  if (need_.kind == Need::Kind::Behind && cookbook_.comesMixed(need.item) &&
      board_.settledAt(need.at) != nullptr)
    need.mix = Mix::Anything;
  layBelt(need, need.way);
  if (standing != fresh) layBelt(need, standing.facing);

  for (const Recipe* recipe : cookbook_.waysTo(need.item)) {
    if (!isLineRobot(recipe->machine)) continue;
    Need next = need;
    next.item = recipe->needs[0].item;
    next.worked = true;
    next.slot = 0;
    const Estimates::Costs& costs = estimates_.of(next.item, need.count)[need.at];
    const Cost stacking = board_.tastes().stacking;
    const Cost belt =
        std::min(board_.price(fresh, next.item, need.mix), board_.price(standing, next.item, need.mix));
    const bool spoilsOthers =
        claim != nullptr && (hall_.catalog().findRecipe(recipe->machine, claim->in) != nullptr ||
                             hall_.catalog().findRecipe(recipe->machine, claim->out) != nullptr);
    forEachRobot(board_, *recipe, need.at, need.count, [&](const Placement& robot, Cost price) {
      if (spoilsOthers && board_.claimAt(robot.at) == nullptr) return;
      offer({.part = {.machine = robot, .recipe = recipe},
             .next = next,
             .price = price + (need.worked ? stacking : 0),
             .estimate = belt + std::min(costs.entered, costs.onBelt + stacking)});
    });
  }
}

void Moves::layBelt(const Need& need, Facing way) {
  const Placement belt{.at = need.at, .facing = way};
  if (!board_.admits(need.at, need.item, need.mix)) return;
  if (board_.settledAt(need.at) == nullptr)
    for (const Facing side : {leftOf(way), rightOf(way)}) {
      const Placement* other = trail_.settledAt(step(need.at, side));
      if (other != nullptr && isBelt(other->kind) && other->facing == side &&
          hall_.intakeAt(other->at) == nullptr && wouldBranch(*other, belt))
        return;
    }
  offer({.part = {.machine = belt},
         .next = into(need, need.at, need.mix),
         .price = board_.price(belt, need.item, need.mix),
         .estimate = (*table_)[need.at].entered});
}

void Moves::putBehindArm() {
  const TilePos at = need_.at;
  putOnBelt({Need::Kind::OnBelt, need_.item, at, need_.way, Mix::Nothing, true, false, 0, need_.count});
  mine(board_.asItStands({Kind::Miner, at, need_.way}));
  if (cookbook_.comesMixed(need_.item) && board_.settledAt(at) == nullptr) {
    // The rest rides on, and addDrains() finds it somewhere to go.
    surcharge_ = beltsToDrain * board_.tastes().machine[Kind::Belt];
    for (const Facing way : {leftOf(need_.way), rightOf(need_.way)})
      layBelt({.item = need_.item, .at = at, .mix = Mix::Anything, .count = need_.count}, way);
    surcharge_ = 0;
  }
  offer({.part = {.machine = {Kind::Storage, at}},
         .then = Move::Then::Stop,
         .price = board_.priceOfStored(at, need_.item, need_.count)});
  if (board_.knows(Kind::Storage)) pass({Kind::Storage, at}, Mix::Anything);
  for (const Recipe* recipe : cookbook_.waysTo(need_.item))
    if (recipe->machine == Kind::Assembler)
      assemble({.kind = Kind::Assembler, .at = at, .item = need_.item}, *recipe);
}

void Moves::mine(const Placement& miner) {
  if (hall_[miner.at].deposit != need_.item) return;
  offer({.part = {.machine = miner},
         .then = Move::Then::Stop,
         .price = priceOf(miner) + board_.priceOfWork(miner, nullptr, need_.count)});
}

void Moves::combine(TilePos at, Facing way) {
  const Placement combiner{Kind::Combiner, at, opposite(way)};
  if (trail_.covers(step(at, leftOf(way))) || trail_.covers(step(at, rightOf(way)))) return;
  for (const Recipe* recipe : cookbook_.waysTo(need_.item)) {
    if (recipe->machine != Kind::Combiner) continue;
    for (const bool swapped : {false, true}) {
      Move move{.part = {.machine = combiner, .recipe = recipe, .meets = need_},
                .then = Move::Then::Branches,
                .price =
                    board_.price(combiner, need_.item) + board_.priceOfWork(combiner, recipe, need_.count),
                .swapped = swapped};
      for (const std::uint8_t slot : {0, 1}) {
        const Need side = combinerNeed(move, slot);
        move.estimate +=
            estimates_.picked(estimates_.of(side.item, side.count), side.item, side.at, side.way);
      }
      offer(move);
    }
  }
}

void Moves::assemble(const Placement& machine, const Recipe& recipe) {
  const Cost price = board_.price(machine, need_.item);
  if (price >= never) return;
  const auto tables = estimates_.ofIngredients(recipe, need_.count);
  offer({.part = {.machine = machine, .recipe = &recipe},
         .then = Move::Then::Branches,
         .price = price + board_.priceOfWork(machine, &recipe, need_.count),
         .estimate =
             estimates_.dock(machine, recipe, tables, [&](TilePos at) { return trail_.covers(at); }).cost});
}

void Moves::pass(const Placement& machine, Mix mix) {
  offer({.part = {.machine = machine},
         .next = into(need_, machine.at, mix),
         .price = priceOf(machine),
         .estimate = (*table_)[machine.at].entered});
}

} // namespace rush::solve
