#include "plan/solve/pace.h"

#include <limits>

namespace rush::solve {
namespace {

constexpr int itemsPerTile = 3;

} // namespace

Pace paceOf(const Hall& hall, const Placement& machine, const Recipe* recipe) {
  const Rates& rates = hall.rates();
  const Tick perTile =
      unitsPerTile / (machine.kind == MachineKind::FastBelt ? rates.fastBeltSpeed : rates.beltSpeed);
  if (recipe != nullptr) {
    const Tick time =
        capped(std::int64_t{recipe->time} * (machine.kind == MachineKind::Worker ? rates.workerSlowdown : 1));
    // The next item has to ride up to a line robot.
    if (isLineRobot(recipe->machine)) return {time, time + perTile / itemsPerTile, 0};
    return {time, time / recipe->count, assembles(machine.kind) ? rates.assemblerBatches * recipe->count : 1};
  }
  const int tiles = machine.span + 1;
  if (isConveyor(machine.kind)) return {perTile * tiles, perTile / itemsPerTile, itemsPerTile * tiles};
  if (machine.kind == MachineKind::Arm) return {rates.armSwing, 2 * rates.armSwing, 1};
  if (machine.kind == MachineKind::Miner) return {rates.minerTime, rates.minerTime, 1};
  if (machine.kind == MachineKind::Node) return {rates.nodeTime, rates.nodeTime, 0};
  return {0, 0, machine.kind == MachineKind::Storage ? 1 << 16 : 0};
}

Pace paceOf(const IntakePlan& intake, ItemId item) {
  const std::int64_t turns = std::max<std::int64_t>(std::ranges::count(intake.items, item), 1);
  return {0, capped(intake.every * std::ssize(intake.items) / turns), 0};
}

Pace paceOf(const Hall& hall, const Part& part) {
  if (part.role == Part::Role::Intake) return paceOf(*hall.intakeAt(part.machine.at), part.meets.item);
  return part.role == Part::Role::Outtake ? Pace{} : paceOf(hall, part.machine, part.recipe);
}

std::int64_t supplyOf(const IntakePlan& intake, ItemId item) {
  if (!intake.count) return std::numeric_limits<std::int64_t>::max();
  const std::span items = intake.items;
  return *intake.count / std::ssize(items) * std::ranges::count(items, item) +
         std::ranges::count(items.first(*intake.count % items.size()), item);
}

} // namespace rush::solve
