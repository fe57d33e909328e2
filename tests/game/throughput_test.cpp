#include "game/play.h"
#include "game/reports/throughput.h"
#include "game/sandbox.h"

namespace rush {
namespace {

/// The recipe book's figures, against machines that are never starved or blocked.
class Throughput : public testing::Test {
protected:
  void feed(TilePos at, ItemId item, Facing facing, int length, MachineKind belt = MachineKind::Belt) {
    floor.intakes.push_back({at, {item}, 1});
    lay(at, facing, length, belt);
  }
  void lay(TilePos at, Facing facing, int length, MachineKind belt = MachineKind::Belt) {
    for (int tile = 0; tile < length; ++tile) machines.push_back({belt, step(at, facing, tile), facing});
  }

  /// Of what has been laid out, which is then cleared.
  double measured(ItemId item) {
    constexpr int minutes = 5;
    Factory factory(catalog, floor, {}, machines);
    const auto madeAfter = [&](int wait) {
      for (Tick tick = 0; tick < wait * 60 * ticksPerSecond; ++tick) factory.tick();
      return factory.ledger().created[item];
    };
    const std::int64_t warm = madeAfter(1);
    floor = {12, 12};
    machines.clear();
    return static_cast<double>(madeAfter(minutes) - warm) / minutes;
  }

  /// An arm on each side in turn loads it, and the last side unloads it.
  void surround(const Recipe& recipe, TilePos middle) {
    const int reach = footprintRadius(recipe.machine) + 1;
    machines.push_back({.kind = recipe.machine, .at = middle, .item = recipe.makes});
    for (std::size_t index = 0; index < recipe.needs.size(); ++index) {
      const Facing side = allFacings.at(index);
      machines.push_back({MachineKind::Arm, step(middle, side, reach), opposite(side)});
      feed(step(middle, side, reach + 2), recipe.needs[index].item, opposite(side), 2);
    }
    if (recipe.machine == MachineKind::Silo) return;
    machines.push_back({MachineKind::Arm, step(middle, Facing::West), Facing::West});
    machines.push_back({MachineKind::Storage, step(middle, Facing::West, 2)});
  }

  std::shared_ptr<const Catalog> catalog = newSandbox()->level().catalog;
  FloorPlan floor{12, 12};
  std::vector<Placement> machines;
};

TEST_F(Throughput, OfEveryRecipeIsWhatItsMachineReallyMakes) {
  for (const Recipe& recipe : catalog->recipes())
    for (const MachineKind belt : {MachineKind::Belt, MachineKind::FastBelt}) {
      if (assembles(recipe.machine)) {
        surround(recipe, {5, 5});
      } else if (recipe.machine == MachineKind::Combiner) {
        feed({0, 0}, recipe.needs.front().item, Facing::East, 4, belt);
        feed({0, 2}, recipe.needs.back().item, Facing::East, 4, belt);
        machines.push_back({recipe.machine, {3, 1}, Facing::West});
        lay({4, 1}, Facing::East, 2, belt);
      } else {
        feed({0, 1}, recipe.needs.front().item, Facing::East, 6, belt);
        machines.push_back({recipe.machine, {3, 0}, Facing::South});
      }
      if (!assembles(recipe.machine)) floor.outtakes.push_back({{6, 1}});
      EXPECT_NEAR(measured(recipe.makes), perMinute(recipe, *catalog, belt), 0.25)
          << catalog->item(recipe.makes).id << " by " << machineId(recipe.machine) << " on "
          << machineId(belt);
    }
}

TEST_F(Throughput, OfEveryMachineWithARateIsWhatItReallyMoves) {
  const ItemId coal = catalog->findItem("coal");
  const auto expectRate = [&](MachineKind kind) {
    floor.outtakes.push_back({{3, 0}});
    EXPECT_NEAR(measured(coal), perMinute(kind, *catalog).value(), 0.5) << machineId(kind);
  };
  for (const MachineKind belt : {MachineKind::Belt, MachineKind::FastBelt}) {
    feed({0, 0}, coal, Facing::East, 3, belt);
    expectRate(belt);
  }
  feed({0, 0}, coal, Facing::East, 2);
  machines.push_back({MachineKind::Arm, {2, 0}, Facing::East});
  expectRate(MachineKind::Arm);
  for (const MachineKind source : {MachineKind::Miner, MachineKind::Node}) {
    floor.deposits.push_back({{{0, 0}, {0, 0}}, coal});
    machines.push_back({source, {0, 0}, Facing::East, 0, source == MachineKind::Node ? coal : noItem});
    lay({1, 0}, Facing::East, 2);
    expectRate(source);
  }
}

TEST(IntakeRate, IsNoMoreThanItsBeltCarries) {
  const std::shared_ptr<const Level> level = sawLevel();
  EXPECT_DOUBLE_EQ(perMinute(IntakePlan{.every = 120}, *level->catalog, MachineKind::Belt), 30);
  EXPECT_DOUBLE_EQ(perMinute(IntakePlan{.every = 1}, *level->catalog, MachineKind::Belt), 135);
}

} // namespace
} // namespace rush
