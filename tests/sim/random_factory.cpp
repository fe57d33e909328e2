#include "sim/random_factory.h"

namespace rush {
namespace {

std::shared_ptr<const Catalog> quickCatalog() {
  std::vector<Item> items{{.id = "a", .fuel = 150}, {.id = "b", .fuel = 40}, {.id = "c"}, {.id = "d"}};
  std::vector<Recipe> recipes{
      {MachineKind::Slicer, 1, 1, 7, {{0, 1}}},
      {MachineKind::Slicer, 2, 1, 31, {{1, 1}}},
      {MachineKind::Press, 0, 1, 1, {{1, 1}}},
      {MachineKind::Refiner, 0, 1, 12, {{2, 1}}},
      {MachineKind::Combiner, 3, 1, 20, {{0, 1}, {1, 1}}},
      {MachineKind::Combiner, 1, 1, 3, {{0, 1}, {0, 1}}},
      {MachineKind::Assembler, 2, 2, 25, {{0, 1}}},
      {MachineKind::Assembler, 3, 1, 300, {{0, 2}, {1, 1}}},
      {MachineKind::Silo, 3, 1, 40, {{0, 1}}},
  };
  const Rates rates{.beltSpeed = 90,
                    .fastBeltSpeed = 170,
                    .tunnelGap = 4,
                    .armSwing = 9,
                    .minerTime = 33,
                    .nodeTime = 14,
                    .workerSlowdown = 4,
                    .assemblerBatches = 2,
                    .generatorFuelItems = 2,
                    .generatorPower = 2,
                    .pylonRange = 2};
  return std::make_shared<Catalog>(items, recipes, Catalog::Machines{}, rates);
}

} // namespace

RandomFactory::RandomFactory(unsigned seed) : catalog(quickCatalog()), random_(seed) {
  floor = {.width = 5 + below(6), .height = 5 + below(6), .power = below(3) == 0};
  floor.deposits.push_back({{{0, 0}, {floor.width - 1, floor.height / 2}}, anyItem()});
  std::vector<Placement> wanted;
  for (int door = 0; door < 4; ++door) {
    const TilePos at{below(floor.width), door};
    if (door == 3)
      floor.outtakes.push_back({at});
    else
      floor.intakes.push_back({at, {0, anyItem()}, 1 + below(30)});
    wanted.push_back({.at = at, .facing = allFacings[below(4)]});
  }
  orders = {{.time = 600, .lines = {{0, 5}}}, {.time = 600, .lines = {{1, 3}, {0, 2}}}};
  if (below(2) == 0) crowdOneSource(wanted);
  for (int runs = 3 + below(8); runs > 0; --runs) layBelts(wanted);
  for (int count = below(120); count > 0; --count) wanted.push_back(anyMachine());

  Factory trial(catalog, floor, {}, {});
  for (const Placement& machine : wanted)
    if (!trial.machineAt(machine.at) && trial.place(machine)) machines.push_back(machine);
}

/// A winding run, or a ring.
void RandomFactory::layBelts(std::vector<Placement>& wanted) {
  Placement belt{below(5) == 0 ? MachineKind::FastBelt : MachineKind::Belt, anyTile(), allFacings[below(4)]};
  const int ringSide = below(3);
  for (int tile = 1, length = ringSide > 0 ? 4 * ringSide : 2 + below(9); tile <= length; ++tile) {
    wanted.push_back(belt);
    if (below(8) == 0) wanted.back() = anyTool(belt);
    belt.at = step(belt.at, belt.facing);
    if (ringSide > 0 ? tile % ringSide == 0 : below(4) == 0)
      belt.facing = turned(belt.facing, ringSide > 0 ? 1 : 1 + 2 * below(2));
  }
}

/// Arms that all want from one machine, which chance alone seldom builds.
void RandomFactory::crowdOneSource(std::vector<Placement>& wanted) {
  constexpr std::array sources{MachineKind::Storage, MachineKind::Storage, MachineKind::Miner,
                               MachineKind::Assembler};
  const TilePos at{2 + below(floor.width - 4), 2 + below(floor.height - 4)};
  wanted.push_back({.kind = sources[below(4)], .at = at, .item = 2, .tuning = anyTuning()});
  const Facing fed = allFacings[below(4)];
  for (const Facing side : allFacings) {
    const ItemId filter = side != fed && below(4) == 0 ? anyItem() : noItem;
    wanted.push_back({MachineKind::Arm, step(at, side), side == fed ? opposite(side) : side, 0, filter});
    wanted.push_back({side == fed || below(2) == 0 ? MachineKind::Belt : MachineKind::Storage,
                      step(at, side, 2), rightOf(side)});
    wanted.back().tuning = anyTuning();
  }
  for (const Facing side : {leftOf(fed), fed})
    wanted.push_back({.kind = MachineKind::Node,
                      .at = step(step(at, fed, 2), side),
                      .item = static_cast<ItemId>(side == fed ? 1 : 0)});
}

Tuning RandomFactory::anyTuning() {
  return {static_cast<Way>(below(4)), static_cast<std::uint16_t>(below(4))};
}

/// A splitter, a switch or a storage, to stand in a line in the place of that belt.
Placement RandomFactory::anyTool(Placement belt) {
  belt.kind = std::array{MachineKind::Splitter, MachineKind::Switch, MachineKind::Storage}[below(3)];
  belt.item = below(2) == 0 ? noItem : static_cast<ItemId>(below(2));
  belt.tuning = anyTuning();
  return belt;
}

Placement RandomFactory::anyMachine() {
  const int draw = below(machineKindCount + 10);
  MachineKind kind = draw % 2 == 0 ? MachineKind::Belt : MachineKind::Arm;
  if (draw < int{machineKindCount}) kind = static_cast<MachineKind>(draw);
  Placement machine{kind, anyTile(), allFacings[below(4)]};
  if (kind == MachineKind::Tunnel) machine.span = static_cast<std::uint8_t>(1 + below(5));
  if (kind == MachineKind::Node || ((hasFilter(kind) || kind == MachineKind::Switch) && below(3) == 0))
    machine.item = anyItem();
  machine.tuning = anyTuning();
  if (assembles(kind)) machine.item = static_cast<ItemId>(2 + below(2));
  return machine;
}

std::function<void(Factory&)> RandomFactory::nextEdit() {
  const Placement machine = anyMachine();
  const TilePos at = machine.at;
  const ItemId item = anyItem();
  const int width = floor.width - 1 + below(3);
  switch (below(32)) {
  case 0: return [=](Factory& factory) { factory.sweep(at); };
  case 1: return [=](Factory& factory) { factory.setGround(at, item == 0 ? Ground::Wall : Ground::Floor); };
  case 2: return [=](Factory& factory) { factory.setDeposit(at, item == 3 ? noItem : item); };
  case 3: return [=](Factory& factory) { factory.setIntake({at, {item}, 10, 20}); };
  case 4: return [=](Factory& factory) { factory.setOuttake({at, {item}}); };
  case 5: return [=](Factory& factory) { factory.resize(width, factory.height()); };
  case 6: return [=](Factory& factory) { factory.setPowered(item == 0); };
  case 7:
    return [=](Factory& factory) {
      factory.remove(std::array{at, step(at, machine.facing), TilePos{at.y, at.x}});
    };
  case 8: return [=](Factory& factory) { factory.setRules(item == 0 ? Rules::First : newestRules); };
  default: break;
  }
  switch (below(4)) {
  case 0: return [=](Factory& factory) { factory.remove(at); };
  case 1: return [=](Factory& factory) { factory.adjust(machine); };
  default: return [=](Factory& factory) { factory.place(machine); };
  }
}

} // namespace rush
